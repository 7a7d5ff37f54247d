import type { PayloadRequest } from 'payload'
import { changeRefund } from '@/features/sales/ledger/refunds'
import type { Payment, Refund } from '@/payload-types'
import type { RemotePayment, RemoteRefund } from '@/providers/payments/types'

const RANK = { requested: 0, owed: 0, pending: 1, done: 2, failed: 3 }

/**
 * Finds our request for a provider's refund. A refund made in the provider's dashboard has no key,
 * and is matched to a failed request of the same amount.
 */
export const requestFor = (requests: Refund[], { key, amountCents }: RemoteRefund) =>
  requests.find((request) =>
    key ? request.id === key : request.status === 'failed' && request.amountCents === amountCents,
  )

/** Updates our refund requests from the provider's refunds. A status never moves backwards. */
export async function followRefunds(
  req: PayloadRequest,
  requests: Refund[],
  { refunds }: RemotePayment,
  added: Payment[],
) {
  for (const refund of refunds) {
    const { id, key, status } = refund
    const request = requestFor(requests, refund)
    if (!request || request.status === 'paid-by-hand' || request.status === 'dropped') continue
    if (!key) {
      if (status === 'done' && added.some(({ providerId }) => providerId === id))
        await changeRefund(req, request.id, { status: 'dropped' })
    } else if (status !== request.status && (RANK[status] >= RANK[request.status] || request.error))
      await changeRefund(req, request.id, { status, error: null })
  }
}
