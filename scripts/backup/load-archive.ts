import fs from 'node:fs'
import path from 'node:path'
import mongoose, { type mongo } from 'mongoose'
import { collectionFile, collectionNames, type Manifest } from '@/features/backup/manifest'
import type { MediaStore } from '@/providers/media/store'
import { RESTORING } from '../launcher/data-version'

const CHUNK_BYTES = 4_000_000

/** A BSON record begins with its own length. Values keep their exact types. */
async function* batchesIn(file: string) {
  let rest = Buffer.alloc(0)
  for await (const chunk of fs.createReadStream(file, { highWaterMark: CHUNK_BYTES })) {
    rest = Buffer.concat([rest, chunk])
    const batch = []
    while (rest.length >= 4 && rest.length >= rest.readInt32LE()) {
      const length = rest.readInt32LE()
      batch.push(
        mongoose.mongo.BSON.deserialize(rest.subarray(0, length), {
          promoteValues: false,
          bsonRegExp: true,
        }),
      )
      rest = rest.subarray(length)
    }
    if (batch.length) yield batch
  }
}

/** Whether there is anything that a restore would destroy. What an unfinished one left does not count. */
export async function holdsData(db: mongo.Db, media: MediaStore) {
  if (await db.collection(RESTORING).findOne()) return false
  for (const name of await collectionNames(db)) if (await db.collection(name).findOne()) return true
  return (await media.list()).length > 0
}

/** Replaces the database and the photos with a checked archive's. */
export async function loadArchive(
  db: mongo.Db,
  media: MediaStore,
  manifest: Manifest,
  folder: string,
) {
  for (const name of await collectionNames(db))
    if (name !== RESTORING) await db.dropCollection(name)

  for (const [index, { name, indexes }] of manifest.collections.entries()) {
    await db.command({ createIndexes: name, indexes })
    for await (const batch of batchesIn(path.join(folder, collectionFile(index))))
      await db.collection(name).insertMany(batch)
  }

  const photos = new Set(
    Object.keys(manifest.files).flatMap((file) => /^media\/(.+)/.exec(file)?.[1] ?? []),
  )
  for (const name of photos)
    await media.write(name, fs.readFileSync(path.join(folder, 'media', name)))
  for (const name of await media.list()) if (!photos.has(name)) await media.remove(name)
}
