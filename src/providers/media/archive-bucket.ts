import { createReadStream, createWriteStream } from 'node:fs'
import path from 'node:path'
import type { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { S3 } from '@aws-sdk/client-s3'
import { Upload } from '@aws-sdk/lib-storage'
import type { Env } from '@/lib/env'
import { keysIn, s3Config } from './s3-settings'

export type ArchiveBucket = NonNullable<ReturnType<typeof openArchiveBucket>>

/**
 * Opens the bucket that holds copies of backup archives, if one is set. It is never the photo
 * bucket.
 */
export function openArchiveBucket(settings: Env) {
  const Bucket = settings.BACKUP_S3_BUCKET
  if (!Bucket) return undefined
  const client = new S3(
    s3Config({
      S3_REGION: settings.BACKUP_S3_REGION,
      S3_ENDPOINT: settings.BACKUP_S3_ENDPOINT,
      S3_ACCESS_KEY_ID: settings.BACKUP_S3_ACCESS_KEY_ID,
      S3_SECRET_ACCESS_KEY: settings.BACKUP_S3_SECRET_ACCESS_KEY,
    }),
  )
  return {
    name: Bucket,
    list: () => keysIn(client, Bucket),
    remove: (Key: string) => client.deleteObject({ Bucket, Key }),
    upload(file: string) {
      const Body = createReadStream(/* turbopackIgnore: true */ file)
      const params = { Bucket, Key: path.basename(file), Body, ContentType: 'application/gzip' }
      return new Upload({ client, params }).done()
    },
    async download(Key: string, file: string) {
      const { Body } = await client.getObject({ Bucket, Key })
      await pipeline(
        Body as Readable,
        createWriteStream(/* turbopackIgnore: true */ file, { mode: 0o600 }),
      )
    },
  }
}
