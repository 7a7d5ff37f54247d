import type Stripe from 'stripe'
import { loaded } from '@/lib/cms/relation'
import type { Movement, RemoteFee } from '../payments/types'
import { toDispute } from './translate'

/** Stripe counts these in whole units, and every other currency in hundredths. */
const WITHOUT_CENTS = 'bif clp djf gnf jpy kmf krw mga pyg rwf ugx vnd vuv xaf xof xpf'.split(' ')

type Source = { amount: number; currency: string }
type Transaction = Pick<Stripe.BalanceTransaction, 'amount' | 'currency' | 'exchange_rate' | 'fee'>

/**
 * A balance transaction is in the account's currency. Its fee is converted back at the rate that
 * Stripe used for that transaction.
 */
export function feeIn(source: Source, transactions: Transaction[]): Omit<RemoteFee, 'isFinal'> {
  const converted = transactions.map(({ amount, currency, exchange_rate, fee }) => {
    if (currency === source.currency) return fee
    const rate = exchange_rate ?? Math.abs(amount) / source.amount
    return rate ? Math.round(fee / rate) : undefined
  })
  const foreign = transactions.filter(({ currency }) => currency !== source.currency)
  const currency = foreign[0]?.currency
  const fee = foreign.reduce((sum, each) => sum + each.fee, 0)
  return {
    amountCents: converted.every((cents) => cents !== undefined)
      ? converted.reduce((sum, cents) => sum + cents, 0)
      : undefined,
    charged: currency
      ? { amount: WITHOUT_CENTS.includes(currency) ? fee : fee / 100, currency }
      : undefined,
  }
}

const finalFee = (source: Source, transaction: Transaction | undefined): RemoteFee =>
  transaction ? { ...feeIn(source, [transaction]), isFinal: true } : { isFinal: false }

/** The sign of the balance transactions that belong to each step of a dispute. */
const DISPUTE_SIGN = { 'dispute-opened': 0, dispute: -1, 'dispute-reversed': 1 }

/** Takes one read. Stripe may add a charge's balance transaction some time after the payment. */
export async function readFee(stripe: Stripe, { kind, id }: Movement): Promise<RemoteFee> {
  if (kind === 'charge') {
    const charge = await stripe.charges.retrieve(id, { expand: ['balance_transaction'] })
    return finalFee(charge, loaded(charge.balance_transaction))
  }
  if (kind === 'refund' || kind === 'refund-failed') {
    const field = kind === 'refund' ? 'balance_transaction' : 'failure_balance_transaction'
    const refund = await stripe.refunds.retrieve(id, { expand: [field] })
    const movedNothing = !refund.balance_transaction && refund.status !== 'succeeded'
    return movedNothing
      ? { amountCents: 0, isFinal: true }
      : finalFee(refund, loaded(refund[field]))
  }
  const dispute = await stripe.disputes.retrieve(id)
  const transactions = dispute.balance_transactions.filter(
    ({ amount }) => Math.sign(amount) === DISPUTE_SIGN[kind],
  )
  return { ...feeIn(dispute, transactions), isFinal: !toDispute(dispute).open }
}
