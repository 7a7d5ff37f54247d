import type { CollectionSlug, GlobalSlug, Payload, PayloadRequest } from 'payload'
import { ledger, type LedgerEntry } from '@/features/platform/samples/ledger'
import type { Data } from '@/features/platform/saves/compare'
import { inSession } from '@/lib/db/transaction'
import { sampleFields, type SampleField } from './sample-fields'
import { asJson, readGlobal, readRecords, type StoredRecord } from './store'

/** Payload reads the clock once for `createdAt` and again for `updatedAt`. */
const CREATION_MS = 1000

export type SampleRecord = {
  key: string
  collection: CollectionSlug
  id: string
  title: string
  href: string
  record: StoredRecord
  /** Someone has saved it, or a draft of it. A migration leaves `updatedAt` alone. */
  isEdited: boolean
  isKept: boolean
  /** The title that the seed gave it, if the ledger has that. */
  firstTitle?: unknown
}

export type SampleGlobal = {
  key: string
  slug: GlobalSlug
  label: string
  href: string
  copies: Data[]
  fields: SampleField[]
}

/** A tour that was edited but has the sample's title is still the sample to a visitor. */
export const isStillSample = ({ isEdited, isKept, title, firstTitle }: SampleRecord) =>
  !isKept && (!isEdited || title === firstTitle)

export const titleOf = ({ collections }: Payload, collection: CollectionSlug, record: Data) =>
  String(record[collections[collection].config.admin.useAsTitle ?? 'id'] || 'Untitled')

async function recordsIn(req: PayloadRequest, collection: CollectionSlug, entries: LedgerEntry[]) {
  const own = entries.filter(({ _id }) => _id.startsWith(`${collection}:`))
  const ids = own.flatMap(({ recordId }) => recordId ?? [])
  const stored = ids.length ? await readRecords(req, collection, ids) : []
  return stored.map(({ record, latest = record }): SampleRecord => {
    const entry = own.find(({ recordId }) => recordId === record._id)
    const savedAt = Math.max(Date.parse(record.updatedAt), Date.parse(latest.updatedAt) || 0)
    return {
      key: entry?._id ?? '',
      collection,
      id: record._id,
      title: titleOf(req.payload, collection, record),
      href: `/admin/collections/${collection}/${record._id}`,
      record,
      isEdited: savedAt - Date.parse(record.createdAt) > CREATION_MS,
      isKept: Boolean(entry?.isKept),
      firstTitle: entry?.values?.title,
    }
  })
}

/** Every sample record that still exists, and the fields of each global that are still the sample's. */
export async function findSamples(req: PayloadRequest) {
  const { config } = req.payload
  const entries = await ledger(req.payload)
    .find({}, await inSession(req))
    .toArray()
  const records: SampleRecord[] = []
  for (const { slug } of config.collections) records.push(...(await recordsIn(req, slug, entries)))

  // An owner may have put their own photo in a sample's record, so its place is theirs too.
  const own = new Set<unknown>(records.filter((r) => r.isEdited || r.isKept).map(({ id }) => id))
  const globals: SampleGlobal[] = []
  for (const { slug, label, flattenedFields } of config.globals) {
    const key = `globals:${slug}`
    const sample = entries.find(({ _id }) => _id === key)?.values
    const copies = sample ? await readGlobal(req, slug) : []
    if (!copies.length) continue
    const fields = sampleFields(flattenedFields, asJson(sample), copies).filter(
      ({ value }) => !own.has(value),
    )
    const href = `/admin/globals/${slug}`
    if (fields.length) globals.push({ key, slug, label: String(label), href, copies, fields })
  }
  return { records, globals }
}

export type Samples = Awaited<ReturnType<typeof findSamples>>
