import type { BookableDeparture } from '@/features/catalog/departures/queries'
import { seatPriceOn } from '@/features/catalog/policies/rules'
import type { Day } from '@/lib/base/day'
import { formatEuros, MAX_CENTS } from '@/lib/base/money'
import type { Entry } from './read-entry'

// No agreed price is this many times the listed one. A misread 483.333 is a thousand times too high.
const FAR_TOO_HIGH = 20

// A spreadsheet set to another country turns a typed 1.450 into 1.45, a thousand times too low.
const lostThousands = (cents: number, mostCents: number) =>
  cents >= 100 && cents * 1000 <= mostCents

const tooLow = (what: string, cents: number) =>
  `${what} is ambiguous: it reads as ${formatEuros(cents)}, but may mean ${formatEuros(cents * 1000)}. Write it without a mark for thousands, or as 0.`

export type Amounts = { priceCents: number; paidCents: number }

/** What a row's booking costs and what is paid of it, or why the row's amounts cannot be right. */
export function priceEntry(
  entry: Entry,
  departure: BookableDeparture,
  today: Day,
): Amounts | string {
  const { travellers, singleRooms, dueCents } = entry
  const supplement = departure.singleSupplementCents
  if (singleRooms && supplement == null && entry.priceCents === undefined)
    return `${departure.name} has no price for single rooms. Give the price of the whole booking.`
  const atSeatPrice = (cents: number) => cents * travellers + (supplement ?? 0) * singleRooms
  const listedSeat = seatPriceOn(departure, entry.bookedOn ?? today)
  const priceCents = entry.priceCents ?? atSeatPrice(entry.seatPriceCents ?? listedSeat)
  const price = formatEuros(priceCents)
  if (priceCents > MAX_CENTS) return `The price, ${price}, is more than ${formatEuros(MAX_CENTS)}.`
  if (entry.priceMayHaveDecimals && priceCents > FAR_TOO_HIGH * atSeatPrice(listedSeat))
    return `The price is ambiguous: it reads as ${price}, but may have three decimals. Write it with two.`
  if (lostThousands(priceCents, 2 * atSeatPrice(listedSeat))) return tooLow('The price', priceCents)

  const paidCents = entry.paidCents ?? priceCents - (dueCents ?? priceCents)
  const paid = formatEuros(paidCents)
  if (paidCents > priceCents) return `${paid} is paid, which is more than the price of ${price}.`
  if (lostThousands(paidCents, priceCents)) return tooLow('What is paid', paidCents)
  if (paidCents < 0) return `More is still to pay than the price of ${price}.`
  if (dueCents !== undefined && paidCents + dueCents !== priceCents)
    return `${paid} paid and ${formatEuros(dueCents)} still to pay do not add up to the price of ${price}.`
  return { priceCents, paidCents }
}
