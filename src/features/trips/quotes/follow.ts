// How quotes follow their booking, their inquiry and the calendar.
import {
  createLocalReq,
  type CollectionAfterChangeHook,
  type CollectionBeforeDeleteHook,
  type Payload,
  type PayloadRequest,
} from 'payload'
import { now } from '@/lib/base/clock'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { Booking, Inquiry, Quote } from '@/payload-types'
import { changeQuote, withQuote } from './change-quote'
import { deleteQuote } from './personal-data'
import { callOffPrivateTrip } from './private-trip'
import { bookingOf, quotesWhere, situationOf } from './queries'
import { isUndecided, UNDECIDED } from './rules'

export const settleQuote: CollectionAfterChangeHook<Booking> = async ({
  doc: { id, status },
  previousDoc,
  req,
}) => {
  if (status === previousDoc?.status || (status !== 'confirmed' && status !== 'cancelled')) return
  const where = { booking: { equals: id }, status: { in: UNDECIDED } }
  for (const quote of await quotesWhere(req, where)) {
    await changeQuote(req, quote, { status: status === 'confirmed' ? 'accepted' : 'withdrawn' })
    if (status === 'cancelled') await callOffPrivateTrip(req, quote)
  }
}

/** Otherwise the quote could not be accepted from the new address. Money stays with its payer. */
async function readdressUnpaidBooking(req: PayloadRequest, quote: Quote, email: string | null) {
  const booking = isUndecided(quote) && (await bookingOf(req, quote))
  if (!booking || booking.paidCents || (booking.email ?? null) !== (quote.email ?? null)) return
  const data = { email }
  await req.payload.update({ collection: 'bookings', id: booking.id, data, depth: 0, req })
}

// The inquiry is read again, because `doc` may hold only the fields that the request selected.
export const readdressQuotes: CollectionAfterChangeHook<Inquiry> = async ({
  doc,
  operation,
  req,
}) => {
  if (operation !== 'update') return
  for (const quote of await quotesWhere(req, { inquiry: { equals: doc.id } })) {
    const { name, email = null } = await findOrRefuse(req, 'inquiries', doc.id)
    if (!quote.proposal) continue
    const isReaddressed = email !== (quote.email ?? null)
    if (isReaddressed) await readdressUnpaidBooking(req, quote, email)
    if (isReaddressed || name !== quote.name) await changeQuote(req, quote, { name, email })
  }
}

export const deleteQuotesOfInquiry: CollectionBeforeDeleteHook = async ({ id, req }) => {
  for (const quote of await quotesWhere(req, { inquiry: { equals: id } }))
    await deleteQuote(req, quote)
}

/** Updates the stored status, for lists. A quote cannot be accepted from the moment that it expires. */
export async function markExpiredQuotes(payload: Payload) {
  const req = await createLocalReq({}, payload)
  const where = { status: { equals: 'sent' }, expiresAt: { less_than_equal: now() } }
  for (const { id } of await quotesWhere(req, where))
    await withQuote(req, id, async (quote) => {
      if ((await situationOf(req, quote)).state === 'expired')
        await changeQuote(req, quote, { status: 'expired' })
    })
}
