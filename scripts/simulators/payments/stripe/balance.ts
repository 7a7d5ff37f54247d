import type { Dispute, Payment, Refund } from '../state'

const DISPUTE_FEE_CENTS = 2000

/** In the account's currency, as at Stripe. `cents` and `feeCents` are in the payment's. */
function transaction(payment: Payment, source: string, cents: number, feeCents: number) {
  const { currency = payment.currency, rate = null } = payment.charge?.settlement ?? {}
  const amount = Math.round(cents * (rate ?? 1))
  const fee = Math.round(feeCents * (rate ?? 1))
  return {
    id: `txn_${source}_${cents < 0 ? 'out' : 'in'}`,
    object: 'balance_transaction',
    amount,
    currency,
    exchange_rate: rate,
    fee,
    fee_details: fee ? [{ amount: fee, currency, type: 'stripe_fee' }] : [],
    net: amount - fee,
    source,
  }
}

/** The fee is 1.5% and €0.25. */
export function chargeTransaction(payment: Payment) {
  const { charge, status } = payment
  if (!charge || status !== 'paid' || charge.feeIsLate) return null
  const fee = Math.round((charge.amountCents * 15) / 1000) + 25
  return transaction(payment, charge.id, charge.amountCents, fee)
}

/** A refund costs nothing, and the payment's fee is not given back. */
export const refundTransactions = (payment: Payment, { id, amountCents, status }: Refund) => ({
  balance_transaction: transaction(payment, id, -amountCents, 0),
  ...(status === 'failed' && {
    failure_balance_transaction: transaction(payment, id, amountCents, 0),
  }),
})

/** The fee for a dispute is kept even if the dispute is won. */
export function disputeTransactions(payment: Payment, { id, amountCents, funds }: Dispute) {
  if (funds === 'untouched') return []
  const withdrawal = transaction(payment, id, -amountCents, DISPUTE_FEE_CENTS)
  return funds === 'withdrawn'
    ? [withdrawal]
    : [withdrawal, transaction(payment, id, amountCents, 0)]
}
