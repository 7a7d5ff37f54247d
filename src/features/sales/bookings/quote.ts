import type { OfferedExtra } from '@/features/catalog/extras/rules'
import { discountCents, type Discount } from '@/features/sales/discounts/rules'
import { LABELS, withLines, type NewLine } from '@/features/sales/statement/lines'
import { instalmentPlan, tidied, type Schedule } from '@/features/sales/statement/schedule'
import type { Day } from '@/lib/base/day'
import { splitEvenly, sumOf } from '@/lib/base/money'

/** The price of one seat, as a departure offers it or as a booking has fixed it. */
export type SeatTerms = {
  seatPriceCents: number
  /** What one seat costs on booking: the whole price once the balance is due. */
  seatFeeCents: number
  /** A fee that is a share of the price falls with a discount. A fixed one does not. */
  isFeeFixed: boolean
  singleSupplementCents?: number | null
  balanceDueDate: Day
  /** Into how many parts the policy lets the balance be split. */
  instalments?: number | null
}

export const PLANS = ['fee', 'instalments', 'full'] as const

/** The booking fee and then the balance; the fee and then instalments; or everything now. */
export type Plan = (typeof PLANS)[number]

export type Order = {
  /** The travellers' ids. Rooms and extras go to the first ones. */
  travellers: string[]
  singleRooms?: number
  extras?: { extra: OfferedExtra; count: number }[]
  discount?: Discount
  plan?: Plan
  /** A price for the whole party that staff have agreed, instead of the listed one. */
  agreedPriceCents?: number | null
}

export const seatLine = (traveller: string, amountCents: number): NewLine => ({
  kind: 'seat',
  label: LABELS.seat,
  amountCents,
  traveller,
})

export const roomLine = (traveller: string, amountCents: number): NewLine => ({
  kind: 'room',
  label: LABELS.room,
  amountCents,
  traveller,
})

export const extraLine = ({ id, name, priceCents }: OfferedExtra, traveller?: string): NewLine => ({
  kind: 'extra',
  label: name,
  amountCents: priceCents,
  extra: id,
  ...(traveller && { traveller }),
})

/** One line for each traveller, with the amount split evenly between them. */
function shared(cents: number, travellers: string[], line: typeof seatLine) {
  const amounts = splitEvenly(cents, travellers.length)
  return travellers.map((traveller, index) => line(traveller, amounts[index] ?? 0))
}

function discountLines(discount: Discount | undefined, seats: NewLine[], travellers: string[]) {
  if (!discount) return []
  const label = `Discount code ${discount.code}`
  return shared(discountCents(discount, sumOf(seats)), travellers, (traveller, cents) => ({
    kind: 'discount',
    label,
    amountCents: 0 - cents,
    code: discount.id,
    traveller,
  }))
}

/** Rooms and extras are paid with the balance, unless the full price is already due. */
function firstPaymentCents(terms: SeatTerms, order: Order, forSeats: number, price: number) {
  const { seatFeeCents, seatPriceCents, isFeeFixed } = terms
  if (order.plan === 'full' || seatFeeCents >= seatPriceCents) return price
  return isFeeFixed
    ? Math.min(forSeats, seatFeeCents * order.travellers.length)
    : Math.round((seatFeeCents * forSeats) / seatPriceCents)
}

/** The lines and the schedule of a new booking. The browser's checkout shows the same result. */
export function quoteFor(terms: SeatTerms, order: Order, today: Day) {
  const { travellers, singleRooms = 0, extras = [], agreedPriceCents: agreed } = order
  const forRooms = Math.min((terms.singleSupplementCents ?? 0) * singleRooms, agreed ?? Infinity)
  const forSeats = agreed == null ? terms.seatPriceCents * travellers.length : agreed - forRooms
  const seats = shared(forSeats, travellers, seatLine)
  const discounts = discountLines(order.discount, seats, travellers)
  const lines = [
    ...seats,
    ...shared(forRooms, travellers.slice(0, singleRooms), roomLine),
    ...extras.flatMap(({ extra, count }) =>
      extra.per === 'booking'
        ? extraLine(extra)
        : travellers.slice(0, count).map((traveller) => extraLine(extra, traveller)),
    ),
    ...discounts,
  ]

  const price = sumOf(lines)
  const first = firstPaymentCents(terms, order, forSeats + sumOf(discounts), price)
  const parts = (order.plan === 'instalments' && terms.instalments) || 1
  const schedule: Schedule = tidied([
    { dueDate: today, amountCents: first },
    ...instalmentPlan(price - first, parts, today, terms.balanceDueDate),
  ])
  return { lines: withLines({ lines: [] }, lines).lines, schedule }
}

/** A private departure can be booked whole. */
export const largestParty = ({
  capacity,
  unlisted,
}: {
  capacity: number
  unlisted?: boolean | null
}) => (unlisted ? capacity : 10)
