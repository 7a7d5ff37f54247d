import { daysBetween, type Day } from '@/lib/base/day'
import { percentOf } from '@/lib/base/money'
import type { Booking, Policy } from '@/payload-types'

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

type Party = Money & Pick<Booking, 'groupSize' | 'singleRooms' | 'singleSupplementCents'>

/**
 * One traveller's share of the price and of what was paid. Payments count towards the seats first,
 * and towards single rooms last.
 */
export function travellerStake(booking: Party, singleRoom: boolean): Stake {
  const { groupSize, singleRooms } = booking
  const { priceCents, paidCents } = wholeStake(booking)
  const rooms = Math.min(priceCents, (booking.singleSupplementCents ?? 0) * singleRooms)
  const seats = priceCents - rooms
  const share = (ofSeats: number, ofRooms: number) =>
    Math.round(ofSeats / groupSize + (singleRoom ? ofRooms / singleRooms : 0))
  return {
    priceCents: share(seats, rooms),
    paidCents: share(Math.min(paidCents, seats), Math.min(rooms, Math.max(0, paidCents - seats))),
  }
}

/**
 * A cancellation request locks in the refund of the day it was made. Anything paid since then is
 * refunded in full.
 */
export const requestedRefundCents = (
  request: { refundCents?: number | null; paidCents?: number | null },
  { paidCents }: Stake,
) => Math.max(0, (request.refundCents ?? 0) + paidCents - (request.paidCents ?? 0))
