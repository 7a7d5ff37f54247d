import type { PayloadRequest } from 'payload'
import { describeDeparture, type Trip } from '@/features/catalog/departures/queries'
import { entriesOf } from '@/features/sales/ledger/entries'
import { entryKinds, paymentMethods } from '@/features/sales/ledger/labels'
import { statementParts, type Rows } from '@/features/sales/statement/rows'
import { statementOf } from '@/features/sales/statement/statement'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { dayIn } from '@/lib/base/time-zone'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'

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

export const todayOf = async (req: PayloadRequest, booking: Booking) =>
  dayIn((await tripOf(req, booking)).timeZone, now())

/** The statement in its three printed parts, with each payment and refund. */
export async function receiptParts(req: PayloadRequest, booking: Booking, { timeZone }: Trip) {
  const movements = (await entriesOf(req, booking.id))
    .filter(({ amountCents, currency }) => amountCents && currency === 'eur')
    .map(({ kind, provider, amountCents, createdAt }): Rows[number] => [
      `${entryKinds[kind]}, ${formatDay(dayIn(timeZone, new Date(createdAt)))} (${paymentMethods[provider]})`,
      formatEuros(amountCents),
    ])
  return statementParts(statementOf(booking), { ...booking, movements })
}

export async function receiptRows(req: PayloadRequest, booking: Booking, trip: Trip) {
  const { price, paid, due } = await receiptParts(req, booking, trip)
  return [...price, ...paid, ...due]
}
