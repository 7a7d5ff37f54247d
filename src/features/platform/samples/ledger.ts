import type { Payload, PayloadRequest } from 'payload'
import { inSession } from '@/lib/db/transaction'

export type LedgerEntry = {
  /** `<collection>:<name>` for a record, and `globals:<slug>` for what a global was given. */
  _id: string
  recordId?: string
  /** The sample's values as they were stored: a global's fields, or a tour's title and labels. */
  values?: Record<string, unknown>
  /** The owner has made this record their own without editing it. */
  isKept?: true
}

/** Once this key is in the ledger, the seed adds nothing more. */
export const SAMPLES_REMOVED = 'samples:removed'

/**
 * Records every sample that was ever added, by key. An entry stays when its record is deleted, so
 * that seeding again does not bring the record back.
 */
export const ledger = (payload: Payload) =>
  payload.db.connection.collection<LedgerEntry>('seed-ledger')

export const entryOfRecord = async (req: PayloadRequest, recordId: string) =>
  ledger(req.payload).findOne({ recordId }, await inSession(req))

export async function markRemoved(req: PayloadRequest) {
  const _id = SAMPLES_REMOVED
  const options = { ...(await inSession(req)), upsert: true }
  await ledger(req.payload).updateOne({ _id }, { $setOnInsert: { _id } }, options)
}

/** From now on a record, or one field of a global, is not a sample. */
export async function keepAsOwn(req: PayloadRequest, _id: string, path?: string) {
  await ledger(req.payload).updateOne(
    { _id },
    path ? { $unset: { [`values.${path}`]: 1 } } : { $set: { isKept: true } },
    await inSession(req),
  )
}
