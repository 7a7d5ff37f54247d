import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { cancelWhole } from '@/features/sales/amendments/cancel-booking'
import { withoutMail } from '@/features/sales/bookings/booking-mail'
import { catchUp } from '@/features/sales/payments/start-payment'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Quote } from '@/payload-types'
import { changeQuote, withQuote } from './change-quote'
import { callOffPrivateTrip } from './private-trip'
import { bookingOf, versionsOf } from './queries'
import { isBeingPaid, isUndecided } from './rules'

/** Why an undecided quote cannot be ended now, if so. */
export async function whyNotEnd(req: PayloadRequest, quote: Quote) {
  const booking = await bookingOf(req, quote)
  return booking && isBeingPaid(booking, now())
    ? `Money for this quote has come or is on its way. To end it, cancel booking ${booking.reference} first.`
    : undefined
}

/**
 * Cancels the unpaid booking with it. A payment that still arrives for a cancelled booking is
 * refunded by itself.
 */
export async function endQuote(
  req: PayloadRequest,
  quote: Quote,
  status: 'replaced' | 'withdrawn',
) {
  const reason = await whyNotEnd(req, quote)
  if (reason) throw new Refusal(409, reason)
  await changeQuote(req, quote, { status, needsAnswer: false })
  const booking = await bookingOf(req, quote)
  if (booking && booking.status !== 'cancelled')
    await withoutMail(req, () => cancelWhole(req, booking, 0, 'bookingCancelled'))
  await callOffPrivateTrip(req, quote)
}

/**
 * For work that may end a version. Asking the providers first lets a payment that has just been
 * made stand. Asking afterwards closes the payment forms that are still open.
 */
export async function endingVersions<T>(
  req: PayloadRequest,
  id: unknown,
  work: (quote: Quote) => Promise<T>,
) {
  const versions = await versionsOf(req, await findOrRefuse(req, 'quotes', id))
  const bookings = versions.filter(isUndecided).flatMap(({ booking }) => idOf(booking) ?? [])
  for (const booking of bookings) await catchUp(req, booking)
  const result = await withQuote(req, id, work)
  for (const booking of bookings) await catchUp(req, booking)
  return result
}

export const withdrawQuote = (req: PayloadRequest, id: unknown) =>
  endingVersions(req, id, async (quote) => {
    if (quote.status === 'withdrawn') return
    if (!isUndecided(quote))
      throw new Refusal(409, `This quote cannot be withdrawn: its status is “${quote.status}”.`)
    await endQuote(req, quote, 'withdrawn')
    const summary = `Quote, version ${quote.version}`
    await audit(req, { action: 'withdraw', summary, record: quote.id })
  })

export const discardDraft = (req: PayloadRequest, id: unknown) =>
  withQuote(req, id, async (quote) => {
    if (quote.status !== 'draft')
      throw new Refusal(409, 'This quote has been sent. Withdraw it instead.')
    await req.payload.delete({ collection: 'quotes', id: quote.id, req })
  })
