import type Stripe from 'stripe'
import { idOf, loaded } from '@/lib/cms/relation'
import { readPurpose } from '../payments/purpose'
import type { RemoteDispute, RemotePayment, RemoteRefund } from '../payments/types'

const STATUS: Record<string, RemotePayment['status']> = {
  processing: 'processing',
  succeeded: 'paid',
  canceled: 'cancelled',
}

const REFUND_STATUS: Record<string, RemoteRefund['status']> = {
  succeeded: 'done',
  failed: 'failed',
  canceled: 'failed',
}

const CLOSED_DISPUTE: string[] = ['won', 'lost', 'warning_closed', 'prevented']

export function toPayment(intent: Stripe.PaymentIntent): RemotePayment {
  const status = STATUS[intent.status] ?? 'open'
  const chargeId = idOf(intent.latest_charge)
  const decline = status === 'open' ? intent.last_payment_error : null
  const billing = loaded(intent.latest_charge)?.billing_details
  return {
    id: intent.id,
    attemptId: intent.metadata.attempt_id,
    purpose: readPurpose(intent.metadata.purpose, intent.description),
    createdAt: new Date(intent.created * 1000).toISOString(),
    payer: billing && { name: billing.name ?? undefined, email: billing.email ?? undefined },
    status,
    declineReason: decline ? (decline.message ?? 'The payment was declined.') : undefined,
    charge:
      status === 'paid' && chargeId
        ? { id: chargeId, amountCents: intent.amount_received, currency: intent.currency }
        : undefined,
    refunds: [],
    disputes: [],
  }
}

export const toRefund = (refund: Stripe.Refund): RemoteRefund => ({
  id: refund.id,
  amountCents: refund.amount,
  status: REFUND_STATUS[refund.status ?? ''] ?? 'pending',
  key: refund.metadata?.refund_key,
})

export function toDispute(dispute: Stripe.Dispute): RemoteDispute {
  // The transactions are counted, not summed, because they are in the account's currency, each at
  // its own day's exchange rate.
  const taken = dispute.balance_transactions.filter(({ amount }) => amount < 0).length
  const returned = dispute.balance_transactions.filter(({ amount }) => amount > 0).length
  return {
    id: dispute.id,
    amountCents: dispute.amount,
    open: !CLOSED_DISPUTE.includes(dispute.status),
    funds: taken === 0 ? 'untouched' : taken > returned ? 'withdrawn' : 'reinstated',
  }
}

export function paymentNamedIn({ data: { object } }: Stripe.Event) {
  if (!('object' in object)) return {}
  switch (object.object) {
    case 'payment_intent':
      return { paymentId: object.id }
    case 'charge':
      return { paymentId: idOf(object.payment_intent), chargeId: object.id }
    case 'refund':
    case 'dispute':
      return { paymentId: idOf(object.payment_intent), chargeId: idOf(object.charge) }
    default:
      return {}
  }
}
