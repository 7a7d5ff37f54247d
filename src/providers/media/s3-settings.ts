import type { S3ClientConfig } from '@aws-sdk/client-s3'
import type { Env } from '@/lib/env'

export const s3Config = (settings: Env): S3ClientConfig => ({
  region: settings.S3_REGION,
  endpoint: settings.S3_ENDPOINT,
  credentials: {
    accessKeyId: settings.S3_ACCESS_KEY_ID ?? '',
    secretAccessKey: settings.S3_SECRET_ACCESS_KEY ?? '',
  },
  // Servers other than Amazon's seldom have a host name for each bucket, or its newer checksums.
  forcePathStyle: Boolean(settings.S3_ENDPOINT),
  requestChecksumCalculation: 'WHEN_REQUIRED',
  responseChecksumValidation: 'WHEN_REQUIRED',
  requestHandler: { connectionTimeout: 5000, socketTimeout: 30_000 },
})
