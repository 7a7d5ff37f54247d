import type { PayloadRequest, Where } from 'payload'
import { audit } from '@/features/audit/record'
import { mailBooker } from '@/features/bookings/booking-mail'
import { saveBooking, withBooking } from '@/features/bookings/save-booking'
import { entriesWhere } from '@/features/ledger/entries'
import { netPaidCents } from '@/features/ledger/rules'
import { paragraph } from '@/features/mail/letter'
import { now } from '@/lib/clock'
import { fieldRefusal } from '@/lib/errors'
import { formatEuros } from '@/lib/money'
import type { PaymentAttempt, Refund } from '@/payload-types'
import { attemptsOf } from './attempts'

export const refundsWhere = async (req: PayloadRequest, where: Where) =>
  (await req.payload.find({ collection: 'refunds', where, depth: 0, pagination: false, req })).docs

/** What is left of a charge, less what requests that are not yet in the ledger have reserved. */
export async function refundableCents(req: PayloadRequest, { id }: PaymentAttempt) {
  const reserved = await refundsWhere(req, {
    attempt: { equals: id },
    status: { in: ['requested', 'pending'] },
  })
  const left = netPaidCents(await entriesWhere(req, { attempt: { equals: id } }))
  return Math.max(
    0,
    reserved.reduce((rest, { amountCents }) => rest - amountCents, left),
  )
}

type Request = Pick<Refund, 'amountCents' | 'reason' | 'requestKey' | 'automatic'>

/** Commits the request, which reserves its amount. A job sends it. */
export const commitRefund = (
  req: PayloadRequest,
  { id, booking, mode }: PaymentAttempt,
  request: Request,
) =>
  req.payload.create({
    collection: 'refunds',
    data: {
      ...request,
      attempt: id,
      booking,
      mode,
      status: 'requested',
      nextTryAt: now().toISOString(),
    },
    depth: 0,
    req,
  })

/** The owner's refund. It goes back through the booking's payments, surplus ones first. */
export const requestRefund = (
  req: PayloadRequest,
  bookingId: unknown,
  request: Omit<Request, 'automatic'>,
) =>
  withBooking(req, bookingId, async (booking) => {
    if (
      (
        await refundsWhere(req, {
          booking: { equals: booking.id },
          requestKey: { equals: request.requestKey },
        })
      ).length
    )
      return
    const attempts = (await attemptsOf(req, booking.id)).sort(
      (a, b) => Number(a.outcome === 'applied') - Number(b.outcome === 'applied'),
    )
    let rest = request.amountCents
    for (const attempt of attempts) {
      const amountCents = Math.min(rest, await refundableCents(req, attempt))
      if (amountCents) await commitRefund(req, attempt, { ...request, amountCents })
      rest -= amountCents
    }
    if (rest)
      throw fieldRefusal(
        'amountCents',
        `At most ${formatEuros(request.amountCents - rest)} can go back by card or PayPal.`,
        409,
      )

    const amount = formatEuros(request.amountCents)
    // Also makes two simultaneous requests collide, so that they cannot both reserve the same money.
    await saveBooking(req, booking)
    await audit(req, {
      action: 'refund',
      summary: `${amount} on booking ${booking.reference}`,
      record: booking.id,
    })
    await mailBooker(req, booking, {
      kind: 'refund',
      subject: `We are refunding ${amount}`,
      body: [paragraph('It goes back the way you paid, and can take up to ten days to show.')],
    })
  })
