// What part of a booking's price, and of what was paid, belongs to one of its travellers.
import { sharesIn } from '@/features/sales/ledger/shares'
import {
  LABELS,
  standingLines,
  standingOfKind,
  undoing,
  type HasLines,
  type Line,
  type NewLine,
} from '@/features/sales/statement/lines'
import { sumBy } from '@/lib/base/lists'
import { sumOf } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { wholeStake, type BookingMoney, type Stake } from './refund-rules'

const isAddition = ({ kind }: Pick<Line, 'kind'>) =>
  kind === 'room' || kind === 'extra' || kind === 'charge'

/** The part of a line of the whole party that is one traveller's. Those who joined after it have none. */
function shareOf({ id, amountCents }: Line, seats: Line[], travellerId: string) {
  const present = seats.filter(({ joined }) => (joined?.afterLines ?? 0) <= id)
  return present.some(({ traveller }) => traveller === travellerId)
    ? amountCents / present.length
    : 0
}

function leavingLines(standing: Line[], travellerId: string): NewLine[] {
  const seats = standing.filter(({ kind }) => kind === 'seat')
  const own = standing.filter(({ traveller }) => traveller === travellerId)
  const lines = own.map((line) => undoing(line))
  // Nobody takes more of a reduction with them than they cost, or the others would owe more.
  const taken = (cents: number) => Math.max(0, Math.min(Math.round(-cents), -sumOf(lines)))

  for (const line of standing.filter(({ kind, traveller }) => kind === 'discount' && !traveller)) {
    const cents = taken(shareOf(line, seats, travellerId))
    if (cents) lines.push(undoing(line, -cents))
  }
  const allGoodwill = standing.filter(
    ({ kind }) => kind === 'goodwill' || kind === 'goodwill-share',
  )
  const shares = allGoodwill.map((line) => ({ amountCents: shareOf(line, seats, travellerId) }))
  const goodwill = taken(Math.max(sumOf(shares), sumOf(allGoodwill)))
  if (goodwill)
    lines.push({ kind: 'goodwill-share', label: LABELS.goodwill, amountCents: goodwill })

  // After a move to a cheaper date, their own code can be worth more than their seat.
  const rise = sumOf(lines)
  return rise > 0
    ? [...lines, { kind: 'discount', label: LABELS.discount, amountCents: -rise }]
    : lines
}

/** Takes back a traveller's own lines, and their share of the party's discounts and goodwill. */
export const linesLeavingWith = (booking: HasLines, travellerId: string) =>
  leavingLines(standingLines(booking), travellerId)

type Seat = { id?: string; amountCents: number; paidBeforeCents: number }

const partOf = (cents: number, own: number, all: number) => all && (cents * own) / all

/**
 * Money counts for all seats alike, but what was paid before a traveller joined counts for the
 * earlier seats, as long as those need it.
 */
function paidForSeat(seats: Seat[], own: Seat, paidCents: number): number {
  const lastJoined = Math.max(...seats.map(({ paidBeforeCents }) => paidBeforeCents))
  const earlier = seats.filter(({ paidBeforeCents }) => paidBeforeCents < lastJoined)
  const latestCents = sumOf(seats) - sumOf(earlier)
  const paidForLatest = Math.max(
    0,
    paidCents - sumOf(earlier),
    Math.min(partOf(paidCents, latestCents, sumOf(seats)), paidCents - lastJoined),
  )
  return earlier.includes(own)
    ? paidForSeat(earlier, own, paidCents - paidForLatest)
    : partOf(paidForLatest, own.amountCents, latestCents)
}

/** Money that is for the whole party counts towards the seats first, and towards rooms, extras and charges last. */
function commonStake(booking: HasLines, whole: Stake, travellerId: string): Stake {
  const standing = standingLines(booking)
  const seats = standingOfKind(booking, 'seat').map(({ traveller = '', joined }): Seat => {
    const leaving = leavingLines(standing, traveller).filter((line) => !isAddition(line))
    const amountCents = Math.max(0, -sumOf(leaving))
    return { id: traveller, amountCents, paidBeforeCents: joined?.paidCents ?? 0 }
  })
  const own = seats.find(({ id }) => id === travellerId)
  const additions = standing.filter(isAddition)
  const ownAdded = sumOf(additions.filter(({ traveller }) => traveller === travellerId))

  const forSeats = Math.min(whole.paidCents, sumOf(seats))
  const forAdditions = Math.min(whole.paidCents - forSeats, sumOf(additions))
  const paid =
    (own ? paidForSeat(seats, own, forSeats) : 0) + partOf(forAdditions, ownAdded, sumOf(additions))
  const leavingCents = 0 - sumOf(leavingLines(standing, travellerId))
  const priceCents = Math.min(leavingCents, whole.priceCents)
  return { priceCents, paidCents: Math.min(priceCents, Math.round(paid)) }
}

type Paid = BookingMoney & HasLines & Pick<Booking, 'paidShares'>

/**
 * One traveller's share of the price and of what was paid. What they paid through their own link
 * counts for them alone. Once their share is paid, the common money counts for the others.
 */
export function travellerStake(booking: Paid, travellerId: string): Stake {
  const whole = wholeStake(booking)
  const shares = sharesIn(booking.paidShares)
  const ids = standingOfKind(booking, 'seat').map(({ traveller = '' }) => traveller)
  const allOwn = sumBy(ids, (id) => shares[id] ?? 0)
  if (!allOwn) return commonStake(booking, whole, travellerId)

  const common = { ...whole, paidCents: Math.max(0, whole.paidCents - allOwn) }
  const unpaidOf = (id: string) => {
    const { priceCents, paidCents } = commonStake(booking, common, id)
    return (
      priceCents - paidCents - partOf(whole.paidCents - common.paidCents, shares[id] ?? 0, allOwn)
    )
  }
  const surplus = sumBy(ids, (id) => Math.max(0, -unpaidOf(id)))
  const allUnpaid = sumBy(ids, (id) => Math.max(0, unpaidOf(id)))
  const unpaid = partOf(
    Math.max(0, allUnpaid - surplus),
    Math.max(0, unpaidOf(travellerId)),
    allUnpaid,
  )
  const { priceCents } = commonStake(booking, common, travellerId)
  return { priceCents, paidCents: priceCents - Math.round(unpaid) }
}
