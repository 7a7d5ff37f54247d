import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import { originOfBooking } from '@/features/analytics/origin'
import { placeOfBooker } from '@/features/analytics/place-of-booker'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { createBooking } from '@/features/sales/bookings/create-booking'
import { isHolding, paidLessRefundsCents } from '@/features/sales/bookings/rules'
import { canBeSeated, saveBooking } from '@/features/sales/bookings/save-booking'
import { newParty, travellersOf } from '@/features/sales/bookings/travellers'
import { keepParticulars, particularsFor } from '@/features/sales/contracts/particulars'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { dayIn } from '@/lib/base/time-zone'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Quote } from '@/payload-types'
import { changeQuote, withQuote } from './change-quote'
import { accountOf } from './price'
import { createPrivateTrip } from './private-trip'
import { requireProposal, situationOf } from './queries'
import { termsOf } from './rules'
import type { Acceptance } from './schema'
import { WHY_CLOSED } from './wording'

function accountNow(quote: Quote, { plan }: Acceptance, party: { id: string }[]) {
  const proposal = requireProposal(quote)
  const travellers = party.map(({ id }) => id)
  const today = dayIn(proposal.timeZone, now())
  return accountOf(proposal, termsOf(quote), { travellers, plan, today })
}

const contactIn = ({ name, phone, specialRequests }: Acceptance) => ({
  name,
  phone,
  specialRequests,
})

async function book(req: PayloadRequest, quote: Quote, acceptance: Acceptance) {
  const proposal = requireProposal(quote)
  const departure = await createPrivateTrip(req, quote, proposal)
  const travellers = newParty(proposal.groupSize)
  const account = accountNow(quote, acceptance, travellers)
  const booking = await createBooking(req, {
    ...account,
    ...contactIn(acceptance),
    ...(await placeOfBooker(req)),
    email: quote.email,
    travellers,
    departure: departure.id,
    seatPriceCents: departure.priceCents,
    seatFeeCents: Math.round((account.schedule[0]?.amountCents ?? 0) / proposal.groupSize),
    singleSupplementCents: proposal.singleSupplementCents,
    policy: termsOf(quote),
    particulars: await keepParticulars(req, await particularsFor(req, departure.id)),
    termsAcceptedAt: now().toISOString(),
    mode: quote.mode === 'demo' ? 'demo' : siteMode(),
    enteredBy: quote.sentBy,
    inquiry: idOf(quote.inquiry),
    origin: await originOfBooking(req, quote.email ?? ''),
    // Nobody else can have these seats, so they are held for as long as the quote is valid.
    holdUntil: quote.expiresAt,
  })
  await changeQuote(req, quote, { booking: booking.id, departure: departure.id })
  return booking
}

async function renewedHold(req: PayloadRequest, quote: Quote, booking: Booking) {
  if (isHolding(booking, now())) return {}
  if (!(await canBeSeated(req, booking)))
    throw new Refusal(409, 'This trip cannot be booked here any more. Please write to us.')
  return { status: 'held', holdUntil: quote.expiresAt, addressConfirmedAt: null } as const
}

/** Until money is involved or staff amend it, the booking follows the chosen plan and the calendar. */
async function bookAgain(req: PayloadRequest, quote: Quote, booking: Booking, typed: Acceptance) {
  const isFixed =
    booking.isAmended || booking.status === 'awaiting-transfer' || paidLessRefundsCents(booking) > 0
  const changes: Partial<Booking> = {
    ...contactIn(typed),
    ...(await renewedHold(req, quote, booking)),
    ...(!isFixed && { schedule: accountNow(quote, typed, travellersOf(booking)).schedule }),
  }
  const isSame = isDeepStrictEqual({ ...booking, ...changes }, booking)
  return isSame ? booking : saveBooking(req, booking, changes)
}

/** Makes the quote's one booking, or returns it. The quote counts as accepted once that is confirmed. */
export const acceptQuote = (req: PayloadRequest, id: string, acceptance: Acceptance) =>
  withQuote(req, id, async (quote) => {
    const { booking, state } = await situationOf(req, quote)
    if (state === 'sent')
      return booking ? bookAgain(req, quote, booking, acceptance) : book(req, quote, acceptance)
    // A tab that was left open is shown the outcome, but only of a booking that is still its client's.
    const isOwn = booking && booking.email === quote.email && !booking.linkVersion
    if (isOwn && (booking.status === 'confirmed' || booking.status === 'processing')) return booking
    throw new Refusal(409, WHY_CLOSED[state], { code: 'quote-closed' })
  })
