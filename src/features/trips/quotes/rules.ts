import {
  awaitsPayment,
  isHolding,
  paidLessRefundsCents,
  type policyOf,
} from '@/features/sales/bookings/rules'
import { addDays, daysBetween, type Day } from '@/lib/base/day'
import { formatEuros, MAX_CENTS } from '@/lib/base/money'
import { startOfDayIn } from '@/lib/base/time-zone'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Quote } from '@/payload-types'
import { seatsCents, totalOf } from './price'
import type { Proposal } from './schema'

const MAX_DAYS_VALID = 180

export const quoteStatuses = {
  draft: 'Draft',
  sent: 'Sent',
  accepted: 'Accepted',
  expired: 'Expired',
  replaced: 'Replaced',
  withdrawn: 'Withdrawn',
} satisfies Record<Quote['status'], string>

/** Sent, and neither accepted nor ended by staff. */
export const UNDECIDED: Quote['status'][] = ['sent', 'expired']

export const isUndecided = ({ status }: Pick<Quote, 'status'>) => UNDECIDED.includes(status)

/** Undefined once the client's booking has been made anonymous. */
export const proposalOf = ({ proposal }: Quote) => (proposal ?? undefined) as Proposal | undefined

/** The policy as it was when the quote was last saved. */
export const termsOf = ({ terms }: Quote) => terms as ReturnType<typeof policyOf>

/** A quote runs to the end of its last day, where the trip takes place. */
export const expiryOf = ({ acceptBy, timeZone }: Proposal) =>
  startOfDayIn(timeZone, addDays(acceptBy, 1))

/** Whether the client has sent money, or has been told to. */
export const isBeingPaid = (booking: Booking, at: Date) =>
  booking.status !== 'cancelled' &&
  (paidLessRefundsCents(booking) > 0 || (booking.status !== 'held' && isHolding(booking, at)))

export type QuoteState = Quote['status'] | 'paying'

/** False once staff have given its booking another holder, trip, party or dates. */
const isAsQuoted = (booking: Booking, quote: Quote) =>
  booking.email === quote.email &&
  idOf(booking.departure) === idOf(quote.departure) &&
  booking.groupSize === proposalOf(quote)?.groupSize &&
  !booking.formerDates

/** Only a quote in the state `sent` can be accepted. The stored status lags until a job has run. */
export function stateOf(quote: Quote, booking: Booking | undefined, at: Date): QuoteState {
  if (!isUndecided(quote)) return quote.status
  if (booking && !awaitsPayment(booking)) return 'paying'
  if (at < new Date(quote.expiresAt))
    return !booking || isAsQuoted(booking, quote) ? 'sent' : 'paying'
  return booking && isHolding(booking, at) ? 'paying' : 'expired'
}

function dateProblems(proposal: Proposal, today: Day) {
  const { startDate, endDate, acceptBy, days, nightsBefore } = proposal
  const length = daysBetween(startDate, endDate) + 1
  return {
    startDate: startDate <= today && 'The first day must be after today.',
    endDate:
      length < 1
        ? 'The last day cannot be before the first day.'
        : days.length > length &&
          `These dates span ${count(length, 'day')}, but the itinerary has ${days.length}.`,
    acceptBy:
      acceptBy < today
        ? 'The last day to accept has passed.'
        : acceptBy >= addDays(startDate, -(nightsBefore ?? 0))
          ? 'The last day to accept must be before the trip starts.'
          : daysBetween(today, acceptBy) > MAX_DAYS_VALID &&
            `A quote can be valid for ${MAX_DAYS_VALID} days at most.`,
  }
}

function priceProblems(proposal: Proposal) {
  const { groupSize, singleRooms, singleSupplementCents, bookingFeeCents, lines } = proposal
  const total = totalOf(proposal)
  const seats = seatsCents(proposal)
  const amounts = lines.map(({ count, amountCents }) => Math.abs(count * amountCents))
  return {
    singleRooms: singleRooms > groupSize && 'There cannot be more single rooms than travellers.',
    singleSupplementCents:
      singleRooms > 0 &&
      singleSupplementCents == null &&
      'Enter the price of a single room, even if it is 0.',
    priceCents:
      seats < groupSize * 100
        ? 'The price must be at least €1 for each traveller.'
        : (total < 100 || Math.max(total, seats, ...amounts) > MAX_CENTS) &&
          `The full price and each line must be from €1 to ${formatEuros(MAX_CENTS)}. The lines add up to ${formatEuros(total)}.`,
    bookingFeeCents:
      (bookingFeeCents ?? -Infinity) > total && 'The booking fee cannot be more than the price.',
  }
}

/** What contradicts the other fields or the calendar, by field. */
export const problemsIn = (proposal: Proposal, today: Day) =>
  Object.fromEntries(
    Object.entries({ ...dateProblems(proposal, today), ...priceProblems(proposal) }).filter(
      (problem): problem is [string, string] => Boolean(problem[1]),
    ),
  )
