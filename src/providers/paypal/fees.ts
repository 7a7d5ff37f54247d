import type { Movement, RemoteFee } from '../payments/types'
import type { PayPalApi } from './api'
import { capturePath } from './read-payment'
import * as resources from './resources'

type Money = { amountCents: number; currency: string }

const asCharged = ({ amountCents, currency }: Money) => ({ amount: amountCents / 100, currency })

/** A capture has no breakdown while it is pending. */
export function captureFee({ seller_receivable_breakdown: parts }: resources.Capture): RemoteFee {
  if (!parts) return { isFinal: false }
  const { paypal_fee: fee, paypal_fee_in_receivable_currency: foreign, exchange_rate } = parts
  if (!foreign) return { amountCents: fee?.amountCents ?? 0, isFinal: true }
  const rate = Number(exchange_rate?.value)
  return {
    amountCents: fee?.amountCents ?? (rate ? Math.round(foreign.amountCents / rate) : undefined),
    charged: asCharged(foreign),
    isFinal: true,
  }
}

/** The fee in a refund's breakdown is the part of the payment's fee that PayPal gives back. */
export function refundFee(refund: resources.Refund, kind: Movement['kind']): RemoteFee {
  const parts = refund.seller_payable_breakdown
  if (!parts && refund.status === 'COMPLETED') return { isFinal: false }
  const returned = parts?.paypal_fee?.amountCents ?? 0
  return { amountCents: kind === 'refund' ? 0 - returned : returned, isFinal: true }
}

/**
 * PayPal's own fee for a dispute belongs to its opening. The payment's fee may be given back when
 * the money is withdrawn, and taken again when it is returned.
 */
function stepOf({ reason, type }: resources.Dispute['fund_movements'][number]) {
  if (reason === 'DISPUTE_FEE' || reason === 'CHARGEBACK_FEE') return 'dispute-opened'
  if (reason === 'REVERSED_TRANSACTION_FEE' || reason === 'DISPUTE_SETTLEMENT_FEE')
    return type === 'CREDIT' ? 'dispute' : 'dispute-reversed'
}

export function disputeFee(dispute: resources.Dispute, kind: Movement['kind']): RemoteFee {
  // `money_movements` is the older name, and some responses have both lists.
  const movements = dispute.fund_movements.length ? dispute.fund_movements : dispute.money_movements
  const fees = movements
    .filter((each) => (each.party ?? each.affected_party) === 'SELLER' && stepOf(each) === kind)
    .flatMap(({ type, amount }) =>
      amount ? { ...amount, amountCents: (type === 'CREDIT' ? -1 : 1) * amount.amountCents } : [],
    )
  const amountCents = fees.reduce((sum, fee) => sum + fee.amountCents, 0)
  const isFinal = dispute.status === 'RESOLVED'
  // PayPal gives no exchange rate here.
  const foreign = fees.find(({ currency }) => currency !== dispute.dispute_amount.currency)
  return foreign
    ? { charged: asCharged({ ...foreign, amountCents }), isFinal }
    : { amountCents, isFinal }
}

/** Takes one read, and works after PayPal has forgotten the order. */
export async function readFee(api: PayPalApi, { kind, id }: Movement): Promise<RemoteFee> {
  if (kind === 'charge') return captureFee(await api.get(capturePath(id), resources.capture))
  const name = encodeURIComponent(id)
  return kind === 'refund' || kind === 'refund-failed'
    ? refundFee(await api.get(`/v2/payments/refunds/${name}`, resources.refund), kind)
    : disputeFee(await api.get(`/v1/customer/disputes/${name}`, resources.dispute), kind)
}
