import type { PayloadRequest, Where } from 'payload'
import { now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import type { PaymentAttempt } from '@/payload-types'

/** Newest first. */
export const attemptsWhere = async (req: PayloadRequest, where: Where) =>
  (
    await req.payload.find({
      collection: 'payment-attempts',
      where,
      sort: '-createdAt',
      depth: 0,
      pagination: false,
      req,
    })
  ).docs

export const attemptsOf = (req: PayloadRequest, bookingId: string) =>
  attemptsWhere(req, { booking: { equals: bookingId } })

/** Writes only the fields given, so that it cannot undo what another step has just stored. */
export async function changeAttempt(
  req: PayloadRequest,
  id: string,
  changes: Partial<PaymentAttempt>,
) {
  await modelOf(req.payload, 'payment-attempts').updateOne({ _id: id }, changes, {
    session: await sessionOf(req),
  })
}

/** Marks a booking's open attempts as no longer wanted. Their next check, due at once, cancels them. */
export async function supersedeAttempts(req: PayloadRequest, bookingId: string) {
  await modelOf(req.payload, 'payment-attempts').updateMany(
    { booking: bookingId, status: 'open', superseded: false },
    { superseded: true, nextCheckAt: now() },
    { session: await sessionOf(req) },
  )
}
