import { formatEuros } from '@/lib/base/money'
import type { Payment } from '@/payload-types'
import type { RemotePayment } from '@/providers/payments/types'

/** What staff must hear about a new ledger entry, if anything. */
export function alertFor(
  { kind, amountCents, providerId }: Payment,
  { refunds }: RemotePayment,
  added: Payment[],
): [string, string] | undefined {
  const amount = formatEuros(Math.abs(amountCents))
  if (kind === 'refund-failed')
    return ['A refund failed', `A refund of ${amount} failed, and the money is back with you.`]
  if (kind === 'dispute-opened')
    return [
      'A payment is disputed',
      'The payer has disputed a payment. Answer the dispute in the provider’s dashboard.',
    ]
  const opensToo = added.some(
    (each) => each.kind === 'dispute-opened' && each.providerId === providerId,
  )
  if (kind === 'dispute' && !opensToo)
    return ['Disputed money was withdrawn', `The provider has taken back the disputed ${amount}.`]
  if (kind === 'dispute-reversed')
    return ['A dispute was won', `The disputed ${amount} is back with you.`]
  if (kind === 'refund' && !refunds.find(({ id }) => id === providerId)?.key) {
    return [
      'A refund was made at the provider',
      `${amount} was refunded in the provider’s dashboard. The booking has not changed.`,
    ]
  }
}
