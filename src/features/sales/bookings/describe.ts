import type { PayloadRequest } from 'payload'
import { describeDeparture, type Trip } from '@/features/catalog/departures/queries'
import { dayPaid, entriesOf } from '@/features/sales/ledger/entries'
import { entryKinds, paymentMethods } from '@/features/sales/ledger/labels'
import { formerPayerOf } from '@/features/sales/ledger/payers'
import { shareAttempts, sharePayerOf } from '@/features/sales/ledger/shares'
import { statementParts, type Rows } from '@/features/sales/statement/rows'
import { statementOf } from '@/features/sales/statement/statement'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { dayIn, formatInstant } from '@/lib/base/time-zone'
import { count } from '@/lib/base/words'
import { ERASED } from '@/lib/cms/erase'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Payment, PaymentAttempt } from '@/payload-types'
import { keepsSeats } from './rules'
import { namedTravellers } from './travellers'

export const tripOf = (req: PayloadRequest, booking: Pick<Booking, 'departure'>) =>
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

export function detailRows(booking: Booking, { timeZone }: Trip): Rows {
  const { name, holdUntil, cancellationRequest: request } = booking
  const names = namedTravellers(booking).map((traveller) => traveller.name)
  const refund = formatEuros(request?.refundCents ?? 0)
  const rows: Rows = [
    ['Booked by', name],
    ['Who travels', names.join(', ')],
    ['Request to cancel', request?.at ? `Open, with ${refund} back` : 'None'],
  ]
  if (holdUntil && keepsSeats(booking, now()))
    rows.push(['Seats held until', formatInstant(new Date(holdUntil), timeZone)])
  return rows
}

export const todayOf = async (req: PayloadRequest, booking: Booking) =>
  dayIn((await tripOf(req, booking)).timeZone, now())

function otherPayer(booking: Booking, entry: Payment, ofShares: PaymentAttempt[]) {
  const attempt = ofShares.find(({ id }) => id === idOf(entry.attempt))
  const former = formerPayerOf(booking, entry)
  if (attempt) return (!former && sharePayerOf(booking, attempt)?.name) || 'a traveller'
  return former?.name === ERASED ? 'an earlier holder' : former?.name
}

/** Of an earlier holder or a traveller who paid their share, a receipt gives the name and not how they paid. */
function movementLabel(entry: Payment, payer: string | undefined) {
  const detail = payer
    ? `${entry.kind === 'refund' ? 'to' : 'from'} ${payer}`
    : paymentMethods[entry.provider]
  return `${entryKinds[entry.kind]}, ${formatDay(dayPaid(entry))} (${detail})`
}

/** The statement in its three printed parts, with each payment and refund. */
export async function receiptParts(req: PayloadRequest, booking: Booking) {
  const ofShares = await shareAttempts(req, booking)
  const movements = (await entriesOf(req, booking.id))
    .filter(({ amountCents, currency }) => amountCents && currency === 'eur')
    .sort((a, b) => a.paidAt.localeCompare(b.paidAt))
    .map((entry): Rows[number] => [
      movementLabel(entry, otherPayer(booking, entry, ofShares)),
      formatEuros(entry.amountCents),
    ])
  return statementParts(statementOf(booking), { ...booking, movements })
}

export async function receiptRows(req: PayloadRequest, booking: Booking) {
  const { price, paid, due } = await receiptParts(req, booking)
  return [...price, ...paid, ...due]
}
