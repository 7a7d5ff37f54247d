import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import type { mongo } from 'mongoose'
import { z } from 'zod'
import type { File, GalleryImage } from '@/payload-types'
import { privateFileName } from '@/providers/media/store'

/**
 * The version of the archive format. Raise it with any change that an earlier release cannot read.
 */
export const FORMAT = 1
export const MANIFEST = 'manifest.json'

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  madeAt: z.iso.datetime(),
  /**
   * Shows whether a secret is the one that the data was written with, without revealing the secret.
   */
  secretCheck: z.string(),
  migrations: z.array(z.string()),
  /** The records of the collection at index N are in `database/N.bson`. */
  collections: z.array(
    z.object({ name: z.string(), records: z.int(), indexes: z.array(z.looseObject({})) }),
  ),
  /** Every other file's SHA-256, by its path. */
  files: z.record(z.string().regex(/^(database\/\d+\.bson|media\/[a-z0-9-]+\.\w+)$/), z.string()),
  /** The files that were already missing when the archive was made. */
  missing: z.array(z.string()).optional(),
})

export type Manifest = z.output<typeof manifestSchema>

export const collectionFile = (index: number) => `database/${index}.bson`

export async function checksum(file: string) {
  const hash = createHash('sha256')
  for await (const chunk of createReadStream(/* turbopackIgnore: true */ file)) hash.update(chunk)
  return hash.digest('hex')
}

export const collectionNames = async (db: mongo.Db) =>
  (await db.listCollections({ type: 'collection' }, { nameOnly: true }).toArray())
    .map(({ name }) => name)
    .filter((name) => !name.startsWith('system.'))
    .sort()

const photoFiles = async (db: mongo.Db, session?: mongo.ClientSession) =>
  (await db.collection<GalleryImage>('gallery-images').find({}, { session }).toArray())
    .flatMap((photo) => [photo, ...Object.values(photo.sizes ?? {})])
    .flatMap(({ filename, filesize }) => (filename ? { name: filename, bytes: filesize ?? 0 } : []))

/** One that nothing has claimed may be half written. */
const privateFiles = async (db: mongo.Db, session?: mongo.ClientSession) =>
  (
    await db
      .collection<File>('files')
      .find({ claimedAt: { $type: 'date' }, isRemoved: { $ne: true } }, { session })
      .toArray()
  ).map(({ _id, bytes }) => ({ name: privateFileName(String(_id)), bytes }))

/** Every file of the media store that the records name. */
export const storedFiles = async (db: mongo.Db, session?: mongo.ClientSession) => [
  ...(await photoFiles(db, session)),
  ...(await privateFiles(db, session)),
]

export const migrationsRun = async (
  db: mongo.Db,
  session?: mongo.ClientSession,
): Promise<string[]> =>
  (await db.collection('payload-migrations').find({}, { session }).toArray()).map(
    ({ name }) => name,
  )
