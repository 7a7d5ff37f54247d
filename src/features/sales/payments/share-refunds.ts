import { travellersOf } from '@/features/sales/bookings/travellers'
import type { Shares } from '@/features/sales/ledger/shares'
import { sumBy } from '@/lib/base/lists'
import type { Booking, PaymentAttempt } from '@/payload-types'

/** A traveller's own payment, and how much of it can still be refunded. */
export type SharePayment = { attempt: PaymentAttempt; cents: number }

type Split = {
  amountCents: number
  /** What the booking holds besides these payments, however it was paid. */
  otherCents: number
  /** The part of the refund that is for each traveller who has left. */
  forLeavers: Shares
}

/**
 * How much of a refund goes back to each traveller's own payment. A leaver's refund goes to their own
 * payments first, and that of a cancelled booking is split by what each has paid. Any other refund
 * reaches them only when the booker's money is used up.
 */
export function refundsOfShares(
  booking: Booking,
  payments: SharePayment[],
  { amountCents, otherCents, forLeavers }: Split,
) {
  const parts = new Map(payments.map(({ attempt }) => [attempt.id, 0]))
  let rest = amountCents
  const leftOn = ({ attempt, cents }: SharePayment) => cents - (parts.get(attempt.id) ?? 0)

  function take(from: SharePayment[], wantedCents: number) {
    let wanted = Math.max(0, Math.min(wantedCents, rest))
    for (const payment of from) {
      const cents = Math.min(wanted, leftOn(payment))
      parts.set(payment.attempt.id, (parts.get(payment.attempt.id) ?? 0) + cents)
      wanted -= cents
      rest -= cents
    }
  }

  for (const [id, cents = 0] of Object.entries(forLeavers))
    take(
      payments.filter(({ attempt }) => attempt.forTraveller === id),
      cents,
    )

  const party = new Set<unknown>(travellersOf(booking).map(({ id }) => id))
  const present = payments.filter(({ attempt }) => party.has(attempt.forTraveller))
  if (booking.status === 'cancelled') {
    const fraction = rest / (Math.max(0, otherCents) + sumBy(present, leftOn) || 1)
    for (const payment of present) take([payment], Math.round(leftOn(payment) * fraction))
  }
  take([...new Set([...present, ...payments])], rest - Math.max(0, otherCents))
  return parts
}
