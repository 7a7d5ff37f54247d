import type { Payload, PayloadRequest } from 'payload'
import type { Stored } from './stored'
import { inSession } from './transaction'

export type Counted = 'inquiries' | 'bookings'

type PastRecord = Pick<Stored<Counted>, 'createdAt' | 'origin'> &
  Partial<Pick<Stored<'inquiries'>, 'isDemo'> & Pick<Stored<'bookings'>, 'mode'>>

/**
 * Anonymous copies of the records that retention has deleted. They have only the fields that
 * reports need, under the same names.
 */
export const pastRecords = (payload: Payload, slug: Counted) =>
  payload.db.connection.collection<PastRecord>(`past-${slug}`)

export async function addPastRecords(req: PayloadRequest, slug: Counted, records: PastRecord[]) {
  const options = { ...(await inSession(req)), ignoreUndefined: true }
  await pastRecords(req.payload, slug).insertMany(records, options)
}

/** Starts a report's pipeline with the matching records, including those in `pastRecords`. */
export const keptOrPast = (slug: Counted, $match: object) => [
  { $match },
  { $unionWith: { coll: `past-${slug}`, pipeline: [{ $match }] } },
]
