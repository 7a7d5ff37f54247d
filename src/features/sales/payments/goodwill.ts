import type { PayloadRequest } from 'payload'
import { entriesOf } from '@/features/sales/ledger/entries'
import { outstandingRefunds, totalOf } from '@/features/sales/ledger/refunds'
import { goodwillCents } from '@/features/sales/ledger/rules'
import type { Booking, Payment, PaymentAttempt } from '@/payload-types'
import { attemptsOf } from './attempts'
import { centsOfKind } from '@/features/sales/statement/lines'

/**
 * How much a goodwill refund lowers the price. Only payments that were applied to the booking can
 * be refunded as goodwill or count as an overpayment. `through` is the payment being refunded.
 */
export async function goodwillIn(
  req: PayloadRequest,
  booking: Booking,
  refundCents: number,
  through?: PaymentAttempt,
) {
  if (through && through.outcome !== 'applied') return 0
  const surplus = (await attemptsOf(req, booking.id)).filter(
    ({ id, outcome }) => id !== through?.id && outcome !== 'applied',
  )
  const counts = ({ attempt }: Pick<Payment, 'attempt'>) =>
    !surplus.some(({ id }) => id === attempt)
  const owed = (await outstandingRefunds(req, booking.id)).filter(
    (refund) => !refund.lowersPrice && counts(refund),
  )
  const reservedCents =
    centsOfKind(booking, 'cancellation-charge') +
    (booking.proposedRefundCents ?? 0) +
    totalOf(owed) -
    (booking.refundedAheadCents ?? 0)
  const entries = (await entriesOf(req, booking.id)).filter(counts)
  return goodwillCents(refundCents, booking.priceCents + reservedCents, entries)
}
