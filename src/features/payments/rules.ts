import type { Booking, PaymentAttempt } from '@/payload-types'
import type { RemotePayment } from '@/providers/payments/types'

const [SECOND, HOUR, DAY] = [1000, 3_600_000, 86_400_000]

type Priced = Pick<PaymentAttempt, 'amountCents' | 'revision'>
type Outcome = NonNullable<PaymentAttempt['outcome']>

/** What a charge that has just been recorded does to its booking. */
export function outcomeOf(
  charge: NonNullable<RemotePayment['charge']>,
  attempt: Priced,
  booking: Pick<Booking, 'status' | 'revision'>,
  seated: boolean,
): Outcome {
  if (charge.currency !== 'eur' || charge.amountCents !== attempt.amountCents) return 'mismatch'
  if (booking.status === 'confirmed') return 'duplicate'
  if (booking.status === 'cancelled') return 'late'
  if (attempt.revision !== booking.revision) return 'mismatch'
  return seated ? 'applied' : 'late'
}

const ageOf = ({ startedAt }: Pick<PaymentAttempt, 'startedAt'>, at: Date) =>
  at.getTime() - Date.parse(startedAt)

/** An unpaid attempt outlives its hold by up to a day, so that a slow payer can still be seated. */
export const isAbandoned = (
  attempt: PaymentAttempt,
  booking: Pick<Booking, 'status' | 'revision'>,
  at: Date,
) =>
  Boolean(attempt.superseded) ||
  attempt.revision !== booking.revision ||
  booking.status === 'confirmed' ||
  booking.status === 'cancelled' ||
  ageOf(attempt, at) > DAY

/** Asks often while a payment is fresh, and ever more rarely until a dispute can no longer come. */
export function nextCheck(
  attempt: Pick<PaymentAttempt, 'startedAt' | 'status'>,
  at: Date,
): Date | null {
  const age = ageOf(attempt, at)
  if (attempt.status === 'cancelled' || (attempt.status === 'paid' && age > 540 * DAY)) return null
  const longest = attempt.status === 'paid' ? DAY : HOUR
  return new Date(at.getTime() + Math.min(Math.max(age / 4, 20 * SECOND), longest))
}
