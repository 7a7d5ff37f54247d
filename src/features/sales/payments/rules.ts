import { firstPaymentDue, GRACE_MS, type FirstPayment } from '@/features/sales/bookings/rules'
import { DAY_MS, HOUR_MS } from '@/lib/base/clock'
import type { Booking, PaymentAttempt } from '@/payload-types'
import type { RemotePayment } from '@/providers/payments/types'

const SECOND_MS = 1000

type Priced = Pick<PaymentAttempt, 'amountCents' | 'revision' | 'forBalance'>
type BookingState = Pick<Booking, 'status' | 'priceRevision' | 'dueCents'>
type Outcome = NonNullable<PaymentAttempt['outcome']>

/** What a charge that has just been recorded does to its booking. */
export function outcomeOf(
  charge: NonNullable<RemotePayment['charge']>,
  attempt: Priced,
  booking: BookingState & FirstPayment,
  seated: boolean,
): Outcome {
  if (charge.currency !== 'eur' || charge.amountCents !== attempt.amountCents) return 'mismatch'
  if (booking.status === 'confirmed') {
    const due = attempt.forBalance ? (booking.dueCents ?? 0) : 0
    // Less may be due than when the payment was opened. The surplus is then an overpayment.
    return due > 0 ? 'applied' : 'duplicate'
  }
  if (booking.status === 'cancelled') return 'late'
  if (attempt.revision !== booking.priceRevision) return 'mismatch'
  if (!seated) return 'late'
  // This charge was to complete a part payment, which may have been refunded or corrected since.
  return charge.amountCents < firstPaymentDue(booking) ? 'mismatch' : 'applied'
}

const ageOf = ({ startedAt }: Pick<PaymentAttempt, 'startedAt'>, at: Date) =>
  at.getTime() - Date.parse(startedAt)

/**
 * Whether an unpaid attempt should be given up. It stays usable for up to a day, even after its
 * hold ends, so that a slow payer can still get the seats.
 */
export const isAbandoned = (attempt: PaymentAttempt, booking: BookingState, at: Date) =>
  Boolean(attempt.superseded) ||
  attempt.revision !== booking.priceRevision ||
  (attempt.forBalance
    ? attempt.amountCents > (booking.dueCents ?? 0)
    : booking.status === 'confirmed') ||
  booking.status === 'cancelled' ||
  ageOf(attempt, at) > GRACE_MS

/**
 * Stripe repeats its first response for an idempotency key, even a failure. So an attempt that got
 * no provider id is reused only briefly.
 */
export const isReusable = (attempt: PaymentAttempt, booking: BookingState, at: Date) =>
  attempt.status === 'open' &&
  !isAbandoned(attempt, booking, at) &&
  (Boolean(attempt.providerId) || ageOf(attempt, at) < 30 * SECOND_MS)

type Checked = Pick<PaymentAttempt, 'provider' | 'startedAt' | 'status' | 'checkedAt'>

/**
 * Stripe allows an average of 500 reads for each payment, and a check of a paid one takes two.
 * Webhooks bring its refunds and disputes at once, so these checks only make up for a lost one.
 */
function waitFor({ provider, status }: Checked, age: number) {
  if (status !== 'paid') return Math.min(age / 4, HOUR_MS)
  if (provider === 'paypal') return Math.min(age / 4, DAY_MS)
  return Math.min(age * 4, (age < 365 * DAY_MS ? 7 : 14) * DAY_MS)
}

/**
 * When to check the payment next: often while it is new, then less and less often, until it can no
 * longer be disputed.
 */
export function nextCheck(attempt: Checked, at: Date, refundIsPending = false): Date | null {
  const after = (wait: number) => new Date(at.getTime() + Math.max(wait, 20 * SECOND_MS))
  if (refundIsPending) {
    const lastWait = at.getTime() - new Date(attempt.checkedAt ?? at).getTime()
    return after(Math.min(2 * lastWait, DAY_MS))
  }
  const age = ageOf(attempt, at)
  const isOver = attempt.status === 'cancelled' || (attempt.status === 'paid' && age > 540 * DAY_MS)
  return isOver ? null : after(waitFor(attempt, age))
}
