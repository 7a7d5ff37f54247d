import { daysBetween, type Day } from '@/lib/base/day'
import { percentOf, sumOf } from '@/lib/base/money'
import type { Booking, Policy } from '@/payload-types'
import {
  centsOfKind,
  LABELS,
  standingLines,
  standingOfKind,
  undoing,
  type HasLines,
  type NewLine,
} from '@/features/sales/statement/lines'

type Scale = Pick<Policy, 'refundBasis' | 'refundTiers'>

/**
 * The price and the amount paid that a cancellation applies to: those of the whole booking, or one
 * traveller's share.
 */
export type Stake = { priceCents: number; paidCents: number }

/** The refund for cancelling on `today`, a day in the departure's time zone. */
export function refundCents(
  { refundBasis, refundTiers }: Scale,
  stake: Stake,
  today: Day,
  startDate: Day,
): number {
  const notice = daysBetween(today, startDate)
  const tier = (refundTiers ?? [])
    .filter(({ minDays }) => minDays <= notice)
    .sort((a, b) => b.minDays - a.minDays)[0]
  // An overpayment is always refunded in full.
  const paid = Math.max(0, Math.min(stake.paidCents, stake.priceCents))
  const basis = refundBasis === 'paid' ? paid : stake.priceCents
  const loss = basis - percentOf(basis, tier?.refundPercent ?? 0) + (tier?.feeCents ?? 0)
  return Math.max(0, stake.paidCents - Math.min(loss, paid))
}

type Money = Pick<
  Booking,
  | 'priceCents'
  | 'paidCents'
  | 'dueCents'
  | 'returningCents'
  | 'keptCents'
  | 'refundedAheadCents'
  | 'status'
>

/**
 * The stake of the whole booking. It excludes money that is already being refunded, or was kept
 * from an earlier cancellation.
 */
export function wholeStake({
  status,
  priceCents,
  paidCents,
  dueCents,
  returningCents,
  keptCents,
  refundedAheadCents,
}: Money): Stake {
  // `keptCents` is negative when the owner refunded more than a traveller had paid.
  const kept = Math.max(0, keptCents ?? 0)
  const paid = Math.max(
    0,
    (paidCents ?? 0) - (returningCents ?? 0) - kept + (refundedAheadCents ?? 0),
  )
  // After a goodwill refund the price is what was paid and what is still due.
  return {
    paidCents: paid,
    priceCents: status === 'confirmed' ? Math.max(0, paid + (dueCents ?? 0)) : priceCents,
  }
}

/** When we cancel, charges that were kept for earlier cancellations go back too. */
export const fullRefundCents = ({ paidCents, returningCents, refundedAheadCents }: Money) =>
  Math.max(0, (paidCents ?? 0) - (returningCents ?? 0) + (refundedAheadCents ?? 0))

type Party = Money & HasLines & Pick<Booking, 'groupSize'>

/** Takes back a traveller's own lines, and an equal share of the party's discounts and goodwill. */
export function linesLeavingWith(booking: Party, travellerId: string): NewLine[] {
  const share = (cents: number) => Math.round(cents / booking.groupSize)
  const goodwill = share(centsOfKind(booking, 'goodwill', 'goodwill-share'))
  const lines = standingLines(booking).flatMap((line) => {
    if (line.traveller) return line.traveller === travellerId ? undoing(line) : []
    return line.kind === 'discount' ? undoing(line, share(line.amountCents)) : []
  })
  if (goodwill)
    lines.push({ kind: 'goodwill-share', label: LABELS.goodwill, amountCents: -goodwill })
  // A discount may have been given against a dearer seat, and no price is below zero.
  const short = -(booking.priceCents + sumOf(lines))
  return short > 0
    ? [...lines, { kind: 'discount', label: LABELS.discount, amountCents: short }]
    : lines
}

/**
 * One traveller's share of the price and of what was paid. Payments count towards the seats first,
 * and towards rooms, extras and charges last.
 */
export function travellerStake(booking: Party, travellerId: string): Stake {
  const whole = wholeStake(booking)
  const additions = standingOfKind(booking, 'room', 'extra', 'charge')
  const priceCents = 0 - sumOf(linesLeavingWith(booking, travellerId))
  const allAdded = Math.min(whole.priceCents, sumOf(additions))
  const allSeats = whole.priceCents - allAdded
  const ownAdded = sumOf(additions.filter(({ traveller }) => traveller === travellerId))
  const paidOf = (own: number, all: number, paid: number) =>
    all && (Math.min(Math.max(0, own), all) * Math.min(Math.max(0, paid), all)) / all
  const paid =
    paidOf(priceCents - ownAdded, allSeats, whole.paidCents) +
    paidOf(ownAdded, allAdded, whole.paidCents - allSeats)
  return { priceCents, paidCents: Math.max(0, Math.min(priceCents, Math.round(paid))) }
}

/**
 * A cancellation request locks in the refund of the day it was made. Anything paid since then is
 * refunded in full.
 */
export const requestedRefundCents = (
  request: { refundCents?: number | null; paidCents?: number | null },
  { paidCents }: Stake,
) => Math.max(0, (request.refundCents ?? 0) + paidCents - (request.paidCents ?? 0))
