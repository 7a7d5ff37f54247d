import type { Day } from '@/lib/base/day'

/** The price of one seat, as a departure offers it or as a booking has fixed it. */
type SeatTerms = {
  seatPriceCents: number
  seatFeeCents: number
  singleSupplementCents?: number | null
  balanceDueDate: Day
}

export type Quote = { priceCents: number; firstPaymentCents: number; balanceDueDate: Day }

/** Single rooms are paid with the balance, unless the full price is already due. */
export function quoteFor(terms: SeatTerms, groupSize: number, singleRooms: number): Quote {
  const { seatPriceCents, seatFeeCents, singleSupplementCents, balanceDueDate } = terms
  const priceCents = seatPriceCents * groupSize + (singleSupplementCents ?? 0) * singleRooms
  return {
    priceCents,
    firstPaymentCents: seatFeeCents < seatPriceCents ? seatFeeCents * groupSize : priceCents,
    balanceDueDate,
  }
}

/** A private departure can be booked whole. */
export const largestParty = ({
  capacity,
  unlisted,
}: {
  capacity: number
  unlisted?: boolean | null
}) => (unlisted ? capacity : 10)
