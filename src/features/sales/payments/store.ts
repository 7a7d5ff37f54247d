import type { Payload, PayloadRequest } from 'payload'
import { inMs, now } from '@/lib/base/clock'
import { modelOf, type Values } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'
import type { PaymentAttempt } from '@/payload-types'

const RETRY_MS = 30_000

const attempts = (payload: Payload) => modelOf(payload, 'payment-attempts')

export type AttemptValues = Values<'payment-attempts'>

/** Unlike `payload.create`, this lets the caller choose the id. */
export async function insertAttempt(req: PayloadRequest, attempt: AttemptValues) {
  await attempts(req.payload).insertOne(attempt, await inSession(req))
}

/**
 * Claims the attempt whose check is most overdue. If this process dies, it soon becomes due again.
 */
export const claimDueAttempt = (
  payload: Payload,
  provider: Pick<PaymentAttempt, 'provider' | 'mode'>,
  dueBy: Date,
) =>
  attempts(payload)
    .findOneAndUpdate(
      { ...provider, nextCheckAt: { $lte: dueBy } },
      { nextCheckAt: inMs(RETRY_MS) },
      { sort: { nextCheckAt: 1 } },
    )
    .lean()

/** Writes only the fields given, so that it cannot undo what another step has just stored. */
export async function changeAttempt(req: PayloadRequest, id: string, changes: AttemptValues) {
  await attempts(req.payload).updateOne({ _id: id }, changes, await inSession(req))
}

/**
 * Marks a booking's open attempts as no longer wanted. Their next check, due at once, cancels them.
 * `payers` limits it to those of some travellers, where null stands for the booker.
 */
export async function supersedeAttempts(
  req: PayloadRequest,
  bookingId: string,
  payers?: (string | null)[],
) {
  await attempts(req.payload).updateMany(
    {
      booking: bookingId,
      status: 'open',
      superseded: false,
      ...(payers && { payer: { $in: payers } }),
    },
    { superseded: true, nextCheckAt: now() },
    await inSession(req),
  )
}

/** What a traveller has paid for their seat counts for whoever takes it over. */
export async function passShare(req: PayloadRequest, bookingId: string, from: string, to: string) {
  await supersedeAttempts(req, bookingId, [from])
  await attempts(req.payload).updateMany(
    { booking: bookingId, forTraveller: from },
    { forTraveller: to },
    await inSession(req),
  )
}
