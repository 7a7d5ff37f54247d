import { paginateListObjectsV2, type S3, type S3ClientConfig } from '@aws-sdk/client-s3'
import type { Env } from '@/lib/env'

type Account = Pick<Env, 'S3_REGION' | 'S3_ENDPOINT' | 'S3_ACCESS_KEY_ID' | 'S3_SECRET_ACCESS_KEY'>

export const s3Config = (settings: Account): S3ClientConfig => ({
  region: settings.S3_REGION,
  endpoint: settings.S3_ENDPOINT,
  credentials: {
    accessKeyId: settings.S3_ACCESS_KEY_ID ?? '',
    secretAccessKey: settings.S3_SECRET_ACCESS_KEY ?? '',
  },
  // S3 servers other than Amazon's rarely support a host name for each bucket, or Amazon's newer
  // checksums.
  forcePathStyle: Boolean(settings.S3_ENDPOINT),
  requestChecksumCalculation: 'WHEN_REQUIRED',
  responseChecksumValidation: 'WHEN_REQUIRED',
  requestHandler: { connectionTimeout: 5000, socketTimeout: 30_000 },
})

export async function keysIn(client: S3, Bucket: string) {
  const keys = []
  for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket }))
    keys.push(...Contents.map(({ Key = '' }) => Key))
  return keys
}
