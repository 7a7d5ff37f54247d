// MongoDB has no index for a part of a word without its accents, so each search would read every
// contact. Instead the process keeps what can be searched in memory. It follows MongoDB's own log of
// changes, which no import, erasure or other instance can bypass.
import type { mongo } from 'mongoose'
import type { Payload } from 'payload'
import { ADDRESSED } from '@/features/platform/addresses/former-addresses'
import { withLock } from '@/lib/base/lock'
import { processWide } from '@/lib/base/process-wide.mjs'
import { databaseOf, untypedCollection } from '@/lib/db/model'
import { entriesOf, ENTRY_FIELDS, type StoredContact } from './entries'
import { entryList, type EntryList } from './entry-list'

type Slug = (typeof ADDRESSED)[number]
type Change = { ns?: { coll?: string }; documentKey?: { _id: mongo.ObjectId } }

type Records = Record<Slug, EntryList>
type Directory = { records: Records; changes: mongo.ChangeStream<mongo.Document, Change> }

const directories = processWide('directories', new WeakMap<object, Directory>())

/** After more changes than this, as in an import, it is quicker to read everything again. */
const MAX_CHANGES = 2000

const nameOf = (payload: Payload, slug: Slug) => untypedCollection(payload, slug).collectionName

async function read(payload: Payload, records: Records, slug: Slug, ids?: mongo.ObjectId[]) {
  const found = untypedCollection(payload, slug).find<StoredContact>(
    ids ? { _id: { $in: ids } } : {},
    { projection: ENTRY_FIELDS, sort: { _id: 1 }, batchSize: 2000 },
  )
  const gone = new Set(ids?.map(String))
  for await (const record of found) {
    const id = String(record._id)
    records[slug].set(id, entriesOf(slug, id, record))
    gone.delete(id)
  }
  for (const id of gone) records[slug].set(id, [])
}

async function load(payload: Payload) {
  const names = ADDRESSED.map((slug) => nameOf(payload, slug))
  const changes = databaseOf(payload).watch<mongo.Document, Change>(
    [{ $match: { 'ns.coll': { $in: names } } }, { $project: { ns: 1, documentKey: 1 } }],
    { maxAwaitTimeMS: 1 },
  )
  const records = Object.fromEntries(ADDRESSED.map((slug) => [slug, entryList()])) as Records
  directories.set(payload.db, { records, changes })
  // This opens the stream, so that a change during the read is not missed.
  await changes.tryNext()
  for (const slug of ADDRESSED) await read(payload, records, slug)
  return records
}

async function forget(payload: Payload) {
  const directory = directories.get(payload.db)
  directories.delete(payload.db)
  await directory?.changes.close().catch(() => undefined)
}

/** Returns false if everything must be read again. */
async function catchUp(payload: Payload, { records, changes }: Directory) {
  const changed: Change[] = []
  for (let change; (change = await changes.tryNext());)
    if (!change.documentKey || changed.push(change) > MAX_CHANGES) return false
  for (const slug of ADDRESSED) {
    const ids = changed.flatMap(({ ns, documentKey }) =>
      documentKey && ns?.coll === nameOf(payload, slug) ? documentKey._id : [],
    )
    if (ids.length) await read(payload, records, slug, ids)
  }
  return true
}

/** Everyone who can be found, with every change that was saved before this call. */
export const currentDirectory = (payload: Payload) =>
  withLock('directory', async () => {
    const kept = directories.get(payload.db)
    // A stream that broke has lost its place. If the database is down, `load` says so.
    if (kept && (await catchUp(payload, kept).catch(() => false))) return kept.records
    await forget(payload)
    return load(payload).catch(async (error: unknown) => {
      await forget(payload)
      throw error
    })
  })

/** Between searches, so that an erased name leaves the memory too. The first search loads it. */
export async function followDirectory(payload: Payload) {
  if (directories.has(payload.db)) await currentDirectory(payload)
}
