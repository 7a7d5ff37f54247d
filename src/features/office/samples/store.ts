import { Types } from 'mongoose'
import type { CollectionSlug, GlobalSlug, PayloadRequest } from 'payload'
import type { Data } from '@/features/platform/saves/compare'
import { now } from '@/lib/base/clock'
import { untypedCollection } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'
import type { SampleField } from './sample-fields'

/** With ids and dates as text. */
export const asJson = <T = Data>(stored: unknown): T => JSON.parse(JSON.stringify(stored))

export const objectIds = (ids: string[]) => ids.map((id) => new Types.ObjectId(id))

export type StoredRecord = Data & { _id: string; createdAt: string; updatedAt: string }

/** Each record as it is stored, with its latest version, which may be a draft. */
export async function readRecords(req: PayloadRequest, slug: CollectionSlug, ids?: string[]) {
  const options = await inSession(req)
  const some = ids && { $in: objectIds(ids) }
  const records = await untypedCollection(req.payload, slug)
    .find(some ? { _id: some } : {}, options)
    .toArray()
  const versions = await req.payload.db.versions[slug]?.collection
    .find({ latest: true, ...(some && { parent: some }) }, options)
    .toArray()
  const latest = new Map(versions?.map(({ parent, version }) => [String(parent), version]))
  return records.map((record) =>
    asJson<{ record: StoredRecord; latest?: StoredRecord }>({
      record,
      latest: latest.get(String(record._id)),
    }),
  )
}

/** The global as it is stored, and then its latest version if it has drafts. */
export async function readGlobal(req: PayloadRequest, globalType: GlobalSlug) {
  const { db } = req.payload
  const options = await inSession(req)
  const stored = await db.globals.collection.findOne({ globalType }, options)
  const latest = await db.versions[globalType]?.collection.findOne({ latest: true }, options)
  return asJson<Data[]>([stored, latest?.version].filter(Boolean))
}

function removal(fields: SampleField[], prefix = '') {
  const update: Record<'$set' | '$unset' | '$pull', Data> = {
    $set: { [`${prefix}updatedAt`]: now() },
    $unset: {},
    $pull: {},
  }
  for (const { path, rowIds, becomes } of fields) {
    if (rowIds) update.$pull[prefix + path] = { id: { $in: rowIds } }
    else if (becomes) update.$set[prefix + path] = becomes
    else update.$unset[prefix + path] = 1
  }
  return update as object
}

/** A save through Payload would also publish the global's draft, or lose it. */
export async function clearFields(req: PayloadRequest, slug: GlobalSlug, fields: SampleField[]) {
  const { db } = req.payload
  const options = await inSession(req)
  await db.globals.collection.updateOne({ globalType: slug }, removal(fields), options)
  await db.versions[slug]?.collection.updateOne(
    { latest: true },
    removal(fields, 'version.'),
    options,
  )
}
