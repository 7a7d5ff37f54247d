import type { PayloadRequest } from 'payload'
import { describeDeparture, type Trip } from '@/features/catalog/departures/queries'
import { entriesOf } from '@/features/sales/ledger/entries'
import { entryKinds, paymentMethods } from '@/features/sales/ledger/labels'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { dayIn } from '@/lib/base/time-zone'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'

export type Rows = [label: string, value: string][]

export const tripOf = (req: PayloadRequest, booking: Booking) =>
  describeDeparture(req, idOf(booking.departure))

export const bookingRows = (
  { reference, groupSize, singleRooms }: Booking,
  { title, dates }: Trip,
): Rows => [
  ['Reference', reference],
  ['Tour', title],
  ['Dates', dates],
  [
    'Party',
    count(groupSize, 'traveller') + (singleRooms ? `, ${count(singleRooms, 'single room')}` : ''),
  ],
]

const rowIf = (cents: number | null | undefined, label: string): Rows =>
  cents && cents > 0 ? [[label, formatEuros(cents)]] : []

/** The price, each movement of money, and what is left to pay. */
export async function receiptRows(
  req: PayloadRequest,
  booking: Booking,
  { timeZone }: Trip,
): Promise<Rows> {
  const entries = (await entriesOf(req, booking.id)).filter(({ amountCents }) => amountCents)
  const due = booking.status === 'confirmed' ? (booking.dueCents ?? 0) : 0
  return [
    ['Full price', formatEuros(booking.priceCents)],
    ...rowIf(booking.keptCents, 'Kept for the cancellation'),
    ...entries.map(({ kind, provider, amountCents, createdAt }): Rows[number] => [
      `${entryKinds[kind]}, ${formatDay(dayIn(timeZone, new Date(createdAt)))} (${paymentMethods[provider]})`,
      formatEuros(amountCents),
    ]),
    ...rowIf(booking.returningCents, 'Being refunded'),
    ...rowIf(due, `Balance, due ${formatDay(booking.balanceDueDate)}`),
  ]
}
