import { readPurpose } from '../payments/purpose'
import type { RemoteDispute, RemotePayment, RemoteRefund } from '../payments/types'
import { pendingReasonOf } from './pending-reason'
import type { Capture, Dispute, Event, Order, Refund } from './resources'

export const DECLINED = 'PayPal declined the payment. Please try again with another way to pay.'

// A refund made in the dashboard can inherit the order's references, so our own refunds get this
// prefix.
const REFUND_MARK = 'refund-'

const CAPTURE_STATUS: Record<string, RemotePayment['status']> = {
  COMPLETED: 'paid',
  PARTIALLY_REFUNDED: 'paid',
  REFUNDED: 'paid',
  REVERSED: 'paid',
  DECLINED: 'cancelled',
  FAILED: 'cancelled',
}

const ORDER_STATUS: Record<string, RemotePayment['status']> = {
  APPROVED: 'approved',
  COMPLETED: 'processing',
  VOIDED: 'cancelled',
}

const REFUND_STATUS: Record<string, RemoteRefund['status']> = {
  COMPLETED: 'done',
  FAILED: 'failed',
  CANCELLED: 'failed',
}

export const euros = (cents: number) => ({ currency_code: 'EUR', value: (cents / 100).toFixed(2) })

export const refundReference = (key: string) => REFUND_MARK + key

/**
 * Splits the custom id into our attempt id and the purpose. Both are stored there because it is all
 * that a capture keeps once PayPal has forgotten the order.
 */
function readCustomId(customId: string | undefined, description?: string) {
  const [attemptId, ...purpose] = customId?.split(' ') ?? []
  return { attemptId, purpose: readPurpose(purpose.join(' '), description) }
}

export function fromCapture(orderId: string, capture: Capture): RemotePayment {
  const status = CAPTURE_STATUS[capture.status] ?? 'processing'
  return {
    id: orderId,
    ...readCustomId(capture.custom_id),
    createdAt: capture.create_time,
    status,
    declineReason: status === 'cancelled' ? DECLINED : undefined,
    charge: status === 'paid' ? { id: capture.id, ...capture.amount } : undefined,
    pendingChargeId: status === 'processing' ? capture.id : undefined,
    pendingReason: status === 'processing' ? pendingReasonOf(capture) : undefined,
    refunds: [],
    disputes: [],
  }
}

export function fromOrder({ id, status, payer, purchase_units: [unit] }: Order): RemotePayment {
  const tries = (unit?.payments?.captures ?? []).map((capture) => fromCapture(id, capture))
  const captured = tries.find((payment) => payment.status !== 'cancelled') ?? tries[0]
  const ours = unit?.custom_id ? readCustomId(unit.custom_id, unit.description) : {}
  if (captured) {
    const name = [payer?.name?.given_name, payer?.name?.surname].join(' ').trim() || undefined
    return { ...captured, ...ours, payer: { name, email: payer?.email_address } }
  }
  return {
    id,
    ...ours,
    status: ORDER_STATUS[status] ?? 'open',
    // An order does not record a decline. The only sign is that it has a payer and is waiting for
    // that payer again.
    declineReason: status === 'PAYER_ACTION_REQUIRED' && payer ? DECLINED : undefined,
    refunds: [],
    disputes: [],
  }
}

export const toRefund = (refund: Refund): RemoteRefund => ({
  id: refund.id,
  amountCents: refund.amount.amountCents,
  status: REFUND_STATUS[refund.status] ?? 'pending',
  key: [refund.custom_id, refund.invoice_id]
    .find((reference) => reference?.startsWith(REFUND_MARK))
    ?.slice(REFUND_MARK.length),
})

function fundsOf(dispute: Dispute): RemoteDispute['funds'] {
  // `money_movements` is the older name, and some responses have both lists.
  const settlements = [dispute.fund_movements, dispute.money_movements]
    .map((list) =>
      list.filter(
        ({ party, affected_party, reason }) =>
          (party ?? affected_party) === 'SELLER' && reason === 'DISPUTE_SETTLEMENT',
      ),
    )
    .find((list) => list.length > 0)
  if (!settlements) {
    const lost = dispute.dispute_outcome?.outcome_code === 'RESOLVED_BUYER_FAVOUR'
    return lost ? 'withdrawn' : 'untouched'
  }
  const taken = settlements.filter(({ type }) => type === 'DEBIT').length
  if (taken === 0) return 'untouched'
  return taken > settlements.length - taken ? 'withdrawn' : 'reinstated'
}

export function toDispute(dispute: Dispute, refunds: Refund[]): RemoteDispute {
  const { amountCents } = dispute.dispute_outcome?.amount_refunded ?? dispute.dispute_amount
  const funds = fundsOf(dispute)
  // A claim that is settled by a refund shows the same money as a dispute and as a refund. It is
  // counted as the refund, and `reinstated` reverses any withdrawal that was already recorded.
  const settledByRefund = refunds.some(
    (refund) =>
      refund.status === 'COMPLETED' &&
      refund.amount.amountCents === amountCents &&
      Date.parse(refund.create_time ?? '') > Date.parse(dispute.create_time),
  )
  return {
    id: dispute.dispute_id,
    amountCents,
    open: dispute.status !== 'RESOLVED',
    funds: funds === 'withdrawn' && settledByRefund ? 'reinstated' : funds,
  }
}

export function paymentNamedIn({ event_type, resource_type, resource }: Event): {
  paymentId?: string
  chargeId?: string
} {
  if (!resource) return {}
  if (event_type.startsWith('CHECKOUT.')) return { paymentId: resource.order_id ?? resource.id }
  if (event_type.startsWith('CUSTOMER.DISPUTE.')) {
    return { chargeId: resource.disputed_transactions?.[0]?.seller_transaction_id }
  }
  const paymentId = resource.supplementary_data?.related_ids?.order_id
  if (resource_type === 'capture') return { paymentId, chargeId: resource.id }
  if (resource_type !== 'refund') return {}
  const parent = resource.links.find(({ rel }) => rel === 'up')?.href ?? ''
  return { paymentId, chargeId: /\/captures\/([^/?]+)/.exec(parent)?.[1] }
}
