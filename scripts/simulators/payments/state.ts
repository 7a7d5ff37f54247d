import type { Reply } from '../http'

/**
 * How the buyer's bank responds. Set `amountCents` to charge a different amount than the site asked
 * for.
 */
export type Verdict = {
  outcome: 'succeed' | 'decline' | 'pending'
  amountCents?: number
  /** Why PayPal holds a pending capture. */
  reason?: string
} & FeeTerms

type FeeTerms = {
  /** The provider does not show its fee until `postFee`. */
  feeIsLate?: boolean
  /** The account is paid in this currency, at `rate` of its smallest units for a cent. */
  settlement?: { currency: string; rate: number }
}

/** What the site attached: Stripe's metadata, or PayPal's custom and invoice ids. */
export type References = Record<string, string | undefined>

export type Refund = {
  id: string
  amountCents: number
  status: 'pending' | 'done' | 'failed'
  references: References
  createdAt: string
}

export type Dispute = {
  id: string
  amountCents: number
  status: 'open' | 'won' | 'lost'
  funds: 'untouched' | 'withdrawn' | 'reinstated'
  createdAt: string
}

export type Payment = {
  id: string
  amountCents: number
  currency: string
  references: References
  description?: string
  createdAt?: string
  status: 'open' | 'approved' | 'pending' | 'paid' | 'cancelled'
  declined?: boolean
  /** What the capture of an approved order will do. */
  approval?: Verdict
  /** PayPal no longer shows the order, though its capture remains. */
  forgotten?: boolean
  charge?: { id: string; amountCents: number; createdAt?: string } & FeeTerms
  refunds: Refund[]
  disputes: Dispute[]
}

export type Webhook = { id: string; body: string; tries: number }

export type State = {
  payments: Record<string, Payment>
  /** The first response to each idempotency key. */
  answers: Record<string, { request: string; reply: Reply }>
  outbox: Webhook[]
}

/** The made-up payer of every simulated payment. */
export const PAYER = { first: 'Sam', last: 'Simulated', email: 'payer@simulator.invalid' }

export const emptyState = (): State => ({ payments: {}, answers: {}, outbox: [] })
