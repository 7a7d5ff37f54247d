import fs from 'node:fs'
import path from 'node:path'
import mongoose, { type mongo } from 'mongoose'
import { collectionFile, collectionNames, type Manifest } from '@/features/platform/backup/manifest'
import { noteReplacedData, REPLACED } from '@/features/platform/backup/replaced-data'
import { LAST, restoresIn } from '@/features/platform/backup/restore-hold'
import { now } from '@/lib/base/clock'
import { addCodesForRestore } from '@/migrations/2026-12-30-record-codes'
import { isPhotoName, type MediaStore } from '@/providers/media/store'
import { RESTORING } from '../launcher/data-version'
import { clearWhatWasSealed } from './without-secret'

const CHUNK_BYTES = 4_000_000

/**
 * Reads BSON records in batches. Each record begins with its own length. Values keep their exact
 * types.
 */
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

/**
 * Whether a restore would overwrite anything. Data left by an unfinished restore does not count.
 */
export async function holdsData(db: mongo.Db, media: MediaStore) {
  if (await db.collection(RESTORING).findOne()) return false
  for (const name of await collectionNames(db)) if (await db.collection(name).findOne()) return true
  return (await media.list()).length > 0
}

async function loadRecords(db: mongo.Db, manifest: Manifest, folder: string) {
  for (const name of await collectionNames(db))
    if (name !== RESTORING && name !== REPLACED) await db.dropCollection(name)

  for (const [index, { name, indexes }] of manifest.collections.entries()) {
    if (name === REPLACED) continue
    await db.command({ createIndexes: name, indexes })
    for await (const batch of batchesIn(path.join(folder, collectionFile(index))))
      await db.collection(name).insertMany(batch)
  }
}

/**
 * Replaces the records with those of an archive that was written a moment ago. Nothing has happened
 * since, so the site is not put on hold.
 */
export async function putRecordsBack(db: mongo.Db, manifest: Manifest, folder: string) {
  const marker = db.collection(RESTORING)
  await marker.insertOne({})
  await loadRecords(db, manifest, folder)
  await marker.drop()
}

/**
 * An archive made between a restore and the next start holds notes on the replaced data that were
 * never applied. This adds them. Where a note exists already, it is newer and is kept.
 */
async function loadNotes(db: mongo.Db, { collections }: Manifest, folder: string) {
  const index = collections.findIndex(({ name }) => name === REPLACED)
  if (index < 0) return
  for await (const batch of batchesIn(path.join(folder, collectionFile(index))))
    await db.collection(REPLACED).bulkWrite(
      batch.map(({ _id, ...note }) => ({
        updateOne: { filter: { _id }, update: { $setOnInsert: note }, upsert: true },
      })),
    )
}

async function loadFiles(media: MediaStore, manifest: Manifest, folder: string) {
  const names = new Set(
    Object.keys(manifest.files).flatMap((file) => /^media\/(.+)/.exec(file)?.[1] ?? []),
  )
  for (const name of names)
    await media.write(name, fs.readFileSync(path.join(folder, 'media', name)))
  // A file that was missing at backup time is kept: it may have been put back since, and its record
  // needs it.
  for (const name of await media.list())
    if (!names.has(name) && !manifest.missing?.includes(name)) await media.remove(name)
}

type Archive = {
  manifest: Manifest
  folder: string
  withoutSecret: boolean
  /**
   * Called once the restore is marked as in progress. From then on the site cannot start until the
   * restore finishes.
   */
  onStarted?: () => void
  /** Called just before that mark is removed. */
  onLoaded?: () => Promise<void>
}

/**
 * Replaces the database and the stored files with those of a verified archive, and puts the site on hold.
 */
export async function loadArchive(db: mongo.Db, media: MediaStore, archive: Archive) {
  const { manifest, folder } = archive
  const madeAt = new Date(manifest.madeAt)
  const marker = db.collection(RESTORING)
  const last = await restoresIn(db).findOne(LAST)
  // The data in place may be that of an older version, on which this one has never started.
  await addCodesForRestore(db)
  // Data that is half restored, or restored and not yet started, knows less than the notes do.
  if (!(await marker.findOne()) && (!last || last.preparedAt)) await noteReplacedData(db, madeAt)
  await marker.insertOne({})
  archive.onStarted?.()
  await loadRecords(db, manifest, folder)
  await loadFiles(media, manifest, folder)

  const lost = archive.withoutSecret ? await clearWhatWasSealed(db) : []
  if (archive.withoutSecret)
    for (const name of await media.list()) if (!isPhotoName(name)) await media.remove(name)

  const archived = await restoresIn(db).findOne(LAST)
  const unchecked = archived && !archived.confirmedAt ? archived : undefined
  if (archived && !archived.preparedAt) await loadNotes(db, manifest, folder)
  await restoresIn(db).replaceOne(
    LAST,
    {
      since: unchecked?.since ?? madeAt,
      restoredAt: now(),
      withoutSecret: archive.withoutSecret,
      announcements: unchecked?.announcements ?? [],
      carried: [],
      lost: [...(unchecked?.lost ?? []), ...lost],
      asked: {},
    },
    { upsert: true },
  )
  await archive.onLoaded?.()
  await marker.drop()
  return { lost }
}
