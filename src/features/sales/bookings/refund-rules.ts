import { daysBetween, type Day } from '@/lib/base/day'
import { percentOf } from '@/lib/base/money'
import type { Booking, Policy } from '@/payload-types'

type Scale = Pick<Policy, 'refundBasis' | 'refundTiers'>

/** What is at stake in a cancellation: a whole booking's, or one traveller's share of it. */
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
  // Whatever was paid beyond the price was never ours.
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

/** Money that is already going back, or was kept from an earlier cancellation, is no longer at stake. */
export function wholeStake({
  status,
  priceCents,
  paidCents,
  dueCents,
  returningCents,
  keptCents,
  refundedAheadCents,
}: Money): Stake {
  // Less than nothing is kept where the owner refunded more than a traveller had paid.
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

/** One traveller's part of the price, and of what was paid. A single room counts as paid last. */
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

/** A request to cancel fixes that day's refund. What was paid since then goes back in full. */
export const requestedRefundCents = (
  request: { refundCents?: number | null; paidCents?: number | null },
  { paidCents }: Stake,
) => Math.max(0, (request.refundCents ?? 0) + paidCents - (request.paidCents ?? 0))
