import { s3Storage } from '@payloadcms/storage-s3'
import { env } from '@/lib/env'
import { s3Config } from './s3-settings'

/** Sends uploads to the bucket, if there is one. */
export const photosInS3 = s3Storage({
  enabled: Boolean(env().S3_BUCKET),
  bucket: env().S3_BUCKET ?? '',
  collections: { 'gallery-images': true },
  config: s3Config(env()),
})
