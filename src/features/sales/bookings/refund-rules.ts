import { laterOf } from '@/features/sales/statement/schedule'
import { daysBetween, type Day } from '@/lib/base/day'
import { percentOf } from '@/lib/base/money'
import type { Booking, Policy } from '@/payload-types'

type Scale = Pick<Policy, 'refundBasis' | 'refundTiers'>

/**
 * The price and the amount paid that a cancellation applies to: those of the whole booking, or one
 * traveller's share.
 */
export type Stake = { priceCents: number; paidCents: number }

/** The day that notice is counted to. If we have brought the tour forward, it is the day first promised. */
export const noticeEnd = ({ termsStartDate }: Booking, { startDate }: { startDate: Day }) =>
  laterOf(startDate, termsStartDate ?? startDate)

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

export type BookingMoney = Pick<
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
}: BookingMoney): Stake {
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
export const fullRefundCents = ({ paidCents, returningCents, refundedAheadCents }: BookingMoney) =>
  Math.max(0, (paidCents ?? 0) - (returningCents ?? 0) + (refundedAheadCents ?? 0))

/**
 * A cancellation request locks in the refund of the day it was made. Anything paid since then is
 * refunded in full.
 */
export const requestedRefundCents = (
  request: { refundCents?: number | null; paidCents?: number | null },
  { paidCents }: Stake,
) => Math.max(0, (request.refundCents ?? 0) + paidCents - (request.paidCents ?? 0))
