import fs from 'node:fs/promises'
import path from 'node:path'
import { S3 } from '@aws-sdk/client-s3'
import { env, type Env } from '@/lib/env'
import { keysIn, s3Config } from './s3-settings'

/** Stores photos and private files, on disk or in an S3 bucket. */
export type MediaStore = {
  /** Returns undefined if there is no such file. */
  read: (name: string) => Promise<Buffer<ArrayBuffer> | undefined>
  list: () => Promise<string[]>
  write: (name: string, content: Buffer) => Promise<unknown>
  remove: (name: string) => Promise<unknown>
}

export const isPhotoName = (name: string) => /^[a-z0-9-]+\.(jpg|webp)$/.test(name)

export const photoType = (name: string) => (name.endsWith('.jpg') ? 'image/jpeg' : 'image/webp')

/** No photo has such a name, so `/media/` never serves it. */
export const privateFileName = (id: string) => `${id}.sealed`

/** Other files in the same folder or bucket are never listed, and so are never changed. */
const isOurs = (name: string) => isPhotoName(name) || /^[0-9a-f]{24}\.sealed$/.test(name)

function unlessMissing(error: Error & { code?: string }) {
  if (error.name === 'NoSuchKey' || error.code === 'ENOENT' || error.code === 'ENAMETOOLONG')
    return undefined
  throw error
}

function onDisk(folder: string): MediaStore {
  const file = (name: string) => path.join(/* turbopackIgnore: true */ folder, name)
  return {
    read: (name) => fs.readFile(/* turbopackIgnore: true */ file(name)).catch(unlessMissing),
    list: async () => (await fs.readdir(/* turbopackIgnore: true */ folder)).filter(isOurs),
    async write(name, content) {
      await fs.mkdir(/* turbopackIgnore: true */ folder, { recursive: true })
      await fs.writeFile(/* turbopackIgnore: true */ file(name), content)
    },
    remove: (name) => fs.rm(/* turbopackIgnore: true */ file(name), { force: true }),
  }
}

function inBucket(Bucket: string, settings: Env): MediaStore {
  const client = new S3(s3Config(settings))
  return {
    async read(Key) {
      const object = await client.getObject({ Bucket, Key }).catch(unlessMissing)
      return object?.Body && Buffer.from(await object.Body.transformToByteArray())
    },
    list: async () => (await keysIn(client, Bucket)).filter(isOurs),
    write: (Key, Body) => {
      const ContentType = isPhotoName(Key) ? photoType(Key) : 'application/octet-stream'
      return client.putObject({ Bucket, Key, Body, ContentType })
    },
    remove: (Key) => client.deleteObject({ Bucket, Key }),
  }
}

export const openMedia = (settings: Env) =>
  settings.S3_BUCKET ? inBucket(settings.S3_BUCKET, settings) : onDisk(settings.MEDIA_DIR)

let opened: MediaStore | undefined

export const media = () => (opened ??= openMedia(env()))
