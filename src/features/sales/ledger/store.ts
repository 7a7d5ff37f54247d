import type { mongo } from 'mongoose'
import type { Payload, PayloadRequest } from 'payload'
import { inMs } from '@/lib/base/clock'
import { modelOf, type Values } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

const CLAIM_MS = 60_000

const refunds = (payload: Payload) => modelOf(payload, 'refunds')

/** Unlike `payload.create`, this lets the caller choose the id. */
export async function insertRefund(req: PayloadRequest, refund: Values<'refunds'>) {
  await refunds(req.payload).insertOne(refund, await inSession(req))
}

/** The entries of new bookings, in one write. The caller has worked out those bookings' totals. */
export async function insertEntries(req: PayloadRequest, entries: Values<'payments'>[]) {
  if (entries.length)
    await modelOf(req.payload, 'payments').insertMany(entries, await inSession(req))
}

/** Claims a refund that is due to be sent. If this process dies, it becomes due again. */
export const claimDueRefund = (payload: Payload, dueBy: Date) =>
  refunds(payload)
    .findOneAndUpdate(
      { status: 'requested', nextTryAt: { $lte: dueBy } },
      { nextTryAt: inMs(CLAIM_MS), $inc: { tries: 1 } },
    )
    .lean()

export async function postponeRefund(
  payload: Payload,
  _id: mongo.ObjectId,
  nextTryAt: Date,
  error: string,
) {
  await refunds(payload).updateOne({ _id, status: 'requested' }, { error, nextTryAt })
}

/**
 * Links entries that have no booking to one. This is the only update that ledger entries ever get:
 * amounts and dates never change.
 */
export async function linkEntriesToBooking(
  req: PayloadRequest,
  ids: string[],
  owner: { booking: string; attempt: string },
) {
  await modelOf(req.payload, 'payments').updateMany(
    { _id: { $in: ids }, booking: null },
    owner,
    await inSession(req),
  )
}
