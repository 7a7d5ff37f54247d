import { randomBytes } from 'node:crypto'
import { booksOf, type PaymentEvent } from '../account'
import { Refusal } from '../../http'
import { type Dispute, PAYER, type Payment, type Refund } from '../state'

export const KEYS = {
  PAYPAL_CLIENT_ID: 'simulated-client',
  PAYPAL_CLIENT_SECRET: 'simulated-secret',
  PAYPAL_WEBHOOK_ID: 'SIMULATEDWEBHOOK',
}

/**
 * The origin of links and certificates. The site may read these URLs, but must never request them.
 */
export const NOWHERE = 'https://simulator.invalid'

const ERROR_NAMES = {
  400: 'INVALID_REQUEST',
  404: 'RESOURCE_NOT_FOUND',
  422: 'UNPROCESSABLE_ENTITY',
}

const REFUND_STATUS = { pending: 'PENDING', done: 'COMPLETED', failed: 'FAILED' }

const REFUND_EVENT = {
  pending: 'PAYMENT.REFUND.PENDING',
  done: 'PAYMENT.CAPTURE.REFUNDED',
  failed: 'PAYMENT.REFUND.FAILED',
}

export const problem = (status: keyof typeof ERROR_NAMES, issue: string, description: string) =>
  new Refusal(status, { name: ERROR_NAMES[status], details: [{ issue, description }] })

export const newId = () => `SIM${randomBytes(7).toString('hex').toUpperCase()}`

const money = ({ currency }: Payment, cents: number) => ({
  currency_code: currency,
  value: (cents / 100).toFixed(2),
})

function captureStatus(payment: Payment) {
  if (payment.status !== 'paid') return payment.status === 'pending' ? 'PENDING' : 'DECLINED'
  const { chargedCents, refundedCents } = booksOf(payment)
  if (refundedCents === 0) return 'COMPLETED'
  return refundedCents < chargedCents ? 'PARTIALLY_REFUNDED' : 'REFUNDED'
}

const DISPUTE_FEE_CENTS = 1400

/** The fee is 2.99% and €0.39. A capture that has not cleared has none yet. */
export const feeCents = ({ charge, status }: Payment) =>
  charge && status === 'paid' && !charge.feeIsLate
    ? Math.round((charge.amountCents * 299) / 10_000) + 39
    : undefined

function receivableBreakdown(payment: Payment) {
  const fee = feeCents(payment)
  if (!payment.charge || fee === undefined) return undefined
  const { amountCents, settlement } = payment.charge
  const currency = settlement?.currency.toUpperCase() ?? payment.currency
  return {
    gross_amount: money(payment, amountCents),
    paypal_fee: money(payment, fee),
    net_amount: money(payment, amountCents - fee),
    ...(settlement && {
      receivable_amount: money({ ...payment, currency }, (amountCents - fee) * settlement.rate),
      exchange_rate: {
        source_currency: payment.currency,
        target_currency: currency,
        value: String(settlement.rate),
      },
    }),
  }
}

export const captureObject = (payment: Payment) => ({
  id: payment.charge?.id,
  status: captureStatus(payment),
  ...(payment.status === 'pending' && {
    status_details: { reason: payment.approval?.reason ?? 'ECHECK' },
  }),
  amount: money(payment, payment.charge?.amountCents ?? 0),
  seller_receivable_breakdown: receivableBreakdown(payment),
  ...payment.references,
  create_time: payment.charge?.createdAt,
  supplementary_data: { related_ids: { order_id: payment.id } },
})

export const refundObject = (payment: Payment, refund: Refund) => ({
  id: refund.id,
  status: REFUND_STATUS[refund.status],
  amount: money(payment, refund.amountCents),
  // PayPal keeps the payment's fee.
  seller_payable_breakdown: {
    gross_amount: money(payment, refund.amountCents),
    paypal_fee: money(payment, 0),
    net_amount: money(payment, refund.amountCents),
  },
  // A refund without references of its own shows the order's.
  ...payment.references,
  ...refund.references,
  create_time: refund.createdAt,
  links: [{ rel: 'up', href: `${NOWHERE}/v2/payments/captures/${payment.charge?.id}` }],
})

function orderStatus({ status, charge }: Payment) {
  if (charge) return 'COMPLETED'
  if (status === 'open') return 'PAYER_ACTION_REQUIRED'
  return status === 'approved' ? 'APPROVED' : 'VOIDED'
}

export const orderObject = (payment: Payment) => ({
  id: payment.id,
  intent: 'CAPTURE',
  status: orderStatus(payment),
  payer: payment.approval && {
    payer_id: 'SIMULATEDPAYR',
    name: { given_name: PAYER.first, surname: PAYER.last },
    email_address: PAYER.email,
  },
  purchase_units: [
    {
      amount: money(payment, payment.amountCents),
      ...payment.references,
      description: payment.description,
      payments: payment.charge && {
        captures: [captureObject(payment)],
        ...(payment.refunds.length > 0 && {
          refunds: payment.refunds.map((refund) => refundObject(payment, refund)),
        }),
      },
    },
  ],
})

export function disputeObject(payment: Payment, dispute: Dispute) {
  const amount = money(payment, dispute.amountCents)
  const moves = { untouched: [], withdrawn: ['DEBIT'], reinstated: ['DEBIT', 'CREDIT'] }
  const fee = { type: 'DEBIT', reason: 'DISPUTE_FEE', amount: money(payment, DISPUTE_FEE_CENTS) }
  const outcomes = {
    open: undefined,
    won: { outcome_code: 'RESOLVED_SELLER_FAVOUR' },
    lost: { outcome_code: 'RESOLVED_BUYER_FAVOUR', amount_refunded: amount },
  }
  return {
    dispute_id: dispute.id,
    create_time: dispute.createdAt,
    status: dispute.status === 'open' ? 'WAITING_FOR_SELLER_RESPONSE' : 'RESOLVED',
    dispute_amount: amount,
    dispute_outcome: outcomes[dispute.status],
    disputed_transactions: [{ seller_transaction_id: payment.charge?.id }],
    fund_movements: [
      ...moves[dispute.funds].map((type) => ({ type, reason: 'DISPUTE_SETTLEMENT', amount })),
      ...(dispute.status === 'lost' ? [fee] : []),
    ].map((movement) => ({ party: 'SELLER', ...movement })),
  }
}

const event = (event_type: string, resource_type: string, resource: object) => ({
  id: `WH-${newId()}`,
  event_version: '1.0',
  create_time: new Date().toISOString(),
  resource_type,
  event_type,
  resource,
})

export const refundEvent = (payment: Payment, refund: Refund) =>
  event(REFUND_EVENT[refund.status], 'refund', refundObject(payment, refund))

export const captureEvent = (payment: Payment, type: string) =>
  event(`PAYMENT.CAPTURE.${type}`, 'capture', captureObject(payment))

export function events(paymentEvent: PaymentEvent) {
  const { payment } = paymentEvent
  const capture = (type: string) => [captureEvent(payment, type)]
  switch (paymentEvent.kind) {
    case 'declined':
    case 'cancelled':
      return []
    case 'approved':
      return [event('CHECKOUT.ORDER.APPROVED', 'checkout-order', orderObject(payment))]
    case 'pending':
      return capture('PENDING')
    case 'paid':
      return capture('COMPLETED')
    case 'failed':
      return capture('DECLINED')
    case 'refund-made':
    case 'refund-changed':
      return [refundEvent(payment, paymentEvent.refund)]
    case 'dispute-opened':
    case 'dispute-closed': {
      const type = paymentEvent.kind === 'dispute-opened' ? 'CREATED' : 'RESOLVED'
      const resource = disputeObject(payment, paymentEvent.dispute)
      return [event(`CUSTOMER.DISPUTE.${type}`, 'dispute', resource)]
    }
  }
}
