import type { PayloadRequest } from 'payload'
import { databaseOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

// One line can be confirmed for two bookings at once, whose departures have different locks. So
// each confirmation also raises this one count, and fails if it is not the count that it planned on.

const _id = 'confirmed lines'

const counter = ({ payload }: PayloadRequest) =>
  databaseOf(payload).collection<{ _id: string; count: number }>('statement-counter')

export async function confirmedSoFar(req: PayloadRequest) {
  const stored = await counter(req).findOneAndUpdate(
    { _id },
    { $setOnInsert: { count: 0 } },
    { upsert: true },
  )
  return stored?.count ?? 0
}

/** Returns false if someone else has confirmed a line since `count` was read. */
export async function countAnother(req: PayloadRequest, count: number) {
  const { matchedCount } = await counter(req).updateOne(
    { _id, count },
    { $inc: { count: 1 } },
    await inSession(req),
  )
  return matchedCount === 1
}
