import type { Alert } from '@/features/sales/bookings/alerts'
import type { Payment } from '@/payload-types'
import type { RemotePayment } from '@/providers/payments/types'

/** What staff must hear about a new ledger entry, if anything. */
export function alertFor(
  { kind, amountCents, providerId }: Payment,
  { refunds }: RemotePayment,
  added: Payment[],
): Alert | undefined {
  const cents = Math.abs(amountCents)
  if (kind === 'refund-failed') return { code: 'refund-failed', cents }
  if (kind === 'dispute-opened') return { code: 'dispute-opened' }
  const disputeJustOpened = added.some(
    (each) => each.kind === 'dispute-opened' && each.providerId === providerId,
  )
  if (kind === 'dispute' && !disputeJustOpened) return { code: 'dispute-withdrawn', cents }
  if (kind === 'dispute-reversed') return { code: 'dispute-won', cents }
  if (kind === 'refund' && !refunds.find(({ id }) => id === providerId)?.key)
    return { code: 'refund-at-provider', cents }
}
