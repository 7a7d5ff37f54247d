export type ProviderName = 'stripe' | 'paypal'

export type ProviderMode = 'live' | 'sandbox' | 'simulated'

export type RemoteRefund = {
  id: string
  amountCents: number
  status: 'pending' | 'done' | 'failed'
  /** Our idempotency key. A refund made in the provider's dashboard has none. */
  key?: string
}

export type RemoteDispute = {
  id: string
  amountCents: number
  open: boolean
  funds: 'untouched' | 'withdrawn' | 'reinstated'
}

/** A charge, a refund or a step of a dispute, with the provider's id of that charge, refund or dispute. */
export type Movement = {
  kind: 'charge' | 'refund' | 'refund-failed' | 'dispute-opened' | 'dispute' | 'dispute-reversed'
  id: string
}

export type RemoteFee = {
  /** In the payment's currency, and negative if a fee was given back. Missing while it is unknown. */
  amountCents?: number
  /** The fee in whole units of the account's currency, if that is not the payment's. */
  charged?: { amount: number; currency: string }
  isFinal: boolean
}

/**
 * What a payment is for. It is stored at the provider, so that a site restored from an older backup
 * can still identify the payment.
 */
export type Purpose = {
  reference?: string
  departureId?: string
  seats?: number
  /** The traveller's id, if they pay their own share. */
  payer?: string
}

export type NewPurpose = Purpose & Required<Omit<Purpose, 'payer'>>

export type RemotePayment = {
  id: string
  attemptId?: string
  purpose?: Purpose
  createdAt?: string
  payer?: { name?: string; email?: string }
  /**
   * `approved` is a PayPal order that awaits its capture. A declined payment stays `open`.
   * An expired PayPal order, or a pending capture that failed, is `cancelled`.
   */
  status: 'open' | 'approved' | 'processing' | 'paid' | 'cancelled'
  declineReason?: string
  /** Set once the money has arrived. The currency is in lower case. */
  charge?: { id: string; amountCents: number; currency: string }
  /**
   * The id of a PayPal capture that has not cleared. PayPal may forget the order first, and `fetch`
   * then needs this id.
   */
  pendingChargeId?: string
  /** Why PayPal holds it, in words for staff. */
  pendingReason?: { code: string; text: string; needsSeller: boolean }
  refunds: RemoteRefund[]
  disputes: RemoteDispute[]
}

/**
 * After `refused`, the request certainly had no effect. After `unknown` it may have had one, so
 * check before retrying.
 */
export class ProviderError extends Error {
  override name = 'ProviderError'
  outcome: 'refused' | 'unknown'

  constructor(outcome: ProviderError['outcome'], message: string, options?: ErrorOptions) {
    super(message, options)
    this.outcome = outcome
  }
}

/** This avoids `instanceof`, because each server bundle has its own copy of the class. */
export const isProviderError = (error: unknown): error is ProviderError =>
  error instanceof Error && error.name === 'ProviderError' && 'outcome' in error

export type PaymentProvider = {
  name: ProviderName
  mode: ProviderMode
  /** Idempotent by `attemptId`. */
  create(input: {
    attemptId: string
    amountCents: number
    description: string
    purpose?: NewPurpose
  }): Promise<{ id: string; clientSecret?: string }>
  /** Stripe only. The secret is fetched each time, so that we never store it. */
  clientSecret?(id: string): Promise<string>
  /**
   * Returns the current state of the payment. With `chargeId` it also finds one whose order PayPal
   * has forgotten.
   */
  fetch(id: string, chargeId?: string): Promise<RemotePayment>
  /** What the provider charged for one movement of money. */
  fee(movement: Movement): Promise<RemoteFee>
  /** Lists the paid and pending payments since that time, oldest first. */
  paymentsSince(since: Date): Promise<{ paymentId: string; chargeId?: string }[]>
  /** This ignores failures. Call `fetch` to find out whether it worked. */
  cancel(id: string): Promise<void>
  /**
   * PayPal only, and safe to repeat. A decline throws `refused`, with a message for the visitor.
   */
  capture(id: string): Promise<void>
  /** Idempotent by `key`. */
  refund(input: {
    paymentId: string
    chargeId: string
    amountCents: number
    key: string
  }): Promise<RemoteRefund>
  /**
   * Verifies a webhook and returns its ids. Treat it only as a reason to call `fetch`. An event
   * with neither `paymentId` nor `chargeId` is not about a payment.
   */
  readWebhook(
    headers: Headers,
    body: Buffer,
  ): Promise<{ eventId: string; paymentId?: string; chargeId?: string } | 'bad-signature'>
  /** `scriptUrl` is the stand-in for the provider's script, when simulated. */
  browser: { publicKey: string; scriptUrl?: string }
}
