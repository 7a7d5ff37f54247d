import { createHash, randomBytes } from 'node:crypto'
import { booksOf, type PaymentEvent } from '../account'
import { type Dispute, PAYER, type Payment, type Refund } from '../state'
import { chargeTransaction, disputeTransactions, refundTransactions } from './balance'

export const KEYS = {
  STRIPE_SECRET_KEY: 'sk_test_simulated',
  STRIPE_PUBLISHABLE_KEY: 'pk_test_simulated',
  STRIPE_WEBHOOK_SECRET: 'whsec_simulated',
}

export const DECLINE = {
  type: 'card_error',
  code: 'card_declined',
  message: 'Your card was declined.',
}

const INTENT_STATUS = {
  open: 'requires_payment_method',
  approved: 'requires_confirmation',
  pending: 'processing',
  paid: 'succeeded',
  cancelled: 'canceled',
}

export const newId = (prefix: string) => `${prefix}_sim${randomBytes(10).toString('hex')}`

export const clientSecretOf = ({ id }: Payment) =>
  `${id}_secret_${createHash('sha256').update(id).digest('hex').slice(0, 24)}`

export const intentObject = (payment: Payment) => ({
  id: payment.id,
  object: 'payment_intent',
  amount: payment.amountCents,
  amount_received: booksOf(payment).chargedCents,
  client_secret: clientSecretOf(payment),
  created: Math.floor(Date.parse(payment.createdAt ?? '1970') / 1000),
  currency: payment.currency,
  description: payment.description ?? null,
  last_payment_error: payment.declined && payment.status === 'open' ? DECLINE : null,
  latest_charge: payment.charge?.id ?? null,
  livemode: false,
  metadata: payment.references,
  status: INTENT_STATUS[payment.status],
})

export const chargeObject = (payment: Payment) => ({
  id: payment.charge?.id,
  object: 'charge',
  amount: payment.charge?.amountCents,
  amount_refunded: booksOf(payment).refundedCents,
  balance_transaction: chargeTransaction(payment)?.id ?? null,
  currency: payment.currency,
  billing_details: { name: `${PAYER.first} ${PAYER.last}`, email: PAYER.email },
  payment_intent: payment.id,
})

const belongingTo = (payment: Payment) => ({
  charge: payment.charge?.id,
  currency: payment.currency,
  payment_intent: payment.id,
})

export const refundObject = (payment: Payment, refund: Refund) => ({
  id: refund.id,
  object: 'refund',
  amount: refund.amountCents,
  ...belongingTo(payment),
  balance_transaction: refundTransactions(payment, refund).balance_transaction.id,
  metadata: refund.references,
  status: refund.status === 'done' ? 'succeeded' : refund.status,
})

export function disputeObject(payment: Payment, dispute: Dispute) {
  const { id, amountCents, status, funds } = dispute
  const names =
    funds === 'untouched'
      ? { open: 'warning_needs_response', won: 'warning_closed', lost: 'lost' }
      : { open: 'needs_response', won: 'won', lost: 'lost' }
  return {
    id,
    object: 'dispute',
    amount: amountCents,
    ...belongingTo(payment),
    balance_transactions: disputeTransactions(payment, dispute),
    status: names[status],
  }
}

const event = (type: string, object: object) => ({
  id: newId('evt'),
  object: 'event',
  type,
  created: Math.floor(Date.now() / 1000),
  livemode: false,
  data: { object },
})

export function events(paymentEvent: PaymentEvent) {
  const { payment } = paymentEvent
  const intent = (type: string) => [event(`payment_intent.${type}`, intentObject(payment))]
  switch (paymentEvent.kind) {
    case 'approved':
      return []
    case 'declined':
    case 'failed':
      return intent('payment_failed')
    case 'pending':
      return intent('processing')
    case 'paid':
      return intent('succeeded')
    case 'cancelled':
      return intent('canceled')
    case 'refund-made':
      return [
        event('refund.created', refundObject(payment, paymentEvent.refund)),
        event('charge.refunded', chargeObject(payment)),
      ]
    case 'refund-changed': {
      const type = paymentEvent.refund.status === 'failed' ? 'refund.failed' : 'refund.updated'
      return [event(type, refundObject(payment, paymentEvent.refund))]
    }
    case 'dispute-opened':
    case 'dispute-closed': {
      const { kind, dispute } = paymentEvent
      const types = [kind === 'dispute-opened' ? 'created' : 'closed']
      if (kind === 'dispute-opened' && dispute.funds === 'withdrawn') types.push('funds_withdrawn')
      if (dispute.funds === 'reinstated') types.push('funds_reinstated')
      return types.map((type) => event(`charge.dispute.${type}`, disputeObject(payment, dispute)))
    }
  }
}
