import type { PayloadRequest, Where } from 'payload'
import { audit } from '@/features/audit/record'
import { mailBooker } from '@/features/bookings/booking-mail'
import { saveBooking, withBooking } from '@/features/bookings/save-booking'
import { entriesWhere } from '@/features/ledger/entries'
import { netPaidCents } from '@/features/ledger/rules'
import { paragraph } from '@/features/mail/letter'
import { now } from '@/lib/clock'
import { fieldRefusal, Refusal } from '@/lib/errors'
import { formatEuros } from '@/lib/money'
import type { Booking, PaymentAttempt, Refund } from '@/payload-types'
import { attemptsOf } from './attempts'

export const refundsWhere = async (req: PayloadRequest, where: Where) =>
  (await req.payload.find({ collection: 'refunds', where, depth: 0, pagination: false, req })).docs

const total = (refunds: Refund[]) => refunds.reduce((sum, { amountCents }) => sum + amountCents, 0)

/** What is on its way back, and not yet in the ledger. */
export const reservedCents = async (req: PayloadRequest, where: Where) =>
  total(await refundsWhere(req, { ...where, status: { in: ['requested', 'pending'] } }))

/** What is left of a charge, less what requests have reserved. */
export async function refundableCents(req: PayloadRequest, { id }: PaymentAttempt) {
  const ofCharge = { attempt: { equals: id } }
  const left = netPaidCents(await entriesWhere(req, ofCharge))
  return Math.max(0, left - (await reservedCents(req, ofCharge)))
}

/** A form that is sent again with another amount is not a second click, and must not pass for done. */
export function requireSameAmount(earlierCents: number, amountCents: number) {
  if (earlierCents !== amountCents)
    throw new Refusal(
      409,
      `This form was already sent with ${formatEuros(earlierCents)}. Reload the page to enter another amount.`,
    )
}

type Request = Pick<Refund, 'amountCents' | 'reason' | 'requestKey' | 'automatic' | 'lowersPrice'>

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

/** Commits refunds through the booking's payments, surplus ones first. Gives the cents that they cannot take. */
export async function sendBack(
  req: PayloadRequest,
  booking: Booking,
  request: Request,
): Promise<number> {
  const attempts = (await attemptsOf(req, booking.id)).sort(
    (a, b) => Number(a.outcome === 'applied') - Number(b.outcome === 'applied'),
  )
  let rest = request.amountCents
  for (const attempt of attempts) {
    const amountCents = Math.min(rest, await refundableCents(req, attempt))
    if (amountCents) await commitRefund(req, attempt, { ...request, amountCents })
    rest -= amountCents
  }
  return rest
}

/** The owner's goodwill refund. */
export const requestRefund = (
  req: PayloadRequest,
  bookingId: unknown,
  request: Omit<Request, 'automatic'>,
) =>
  withBooking(req, bookingId, async (booking) => {
    const earlier = await refundsWhere(req, {
      booking: { equals: booking.id },
      requestKey: { equals: request.requestKey },
    })
    if (earlier.length) return requireSameAmount(total(earlier), request.amountCents)
    const promised = booking.returningCents ?? 0
    if (promised && request.amountCents > (booking.paidCents ?? 0) - promised) {
      throw fieldRefusal(
        'amountCents',
        `${formatEuros(promised)} of what was paid is already going back.`,
        409,
      )
    }
    const rest = await sendBack(req, booking, request)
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
