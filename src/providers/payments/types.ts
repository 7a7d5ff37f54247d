export type ProviderName = 'stripe' | 'paypal'

export type ProviderMode = 'live' | 'sandbox' | 'simulated'

export type RemoteRefund = {
  id: string
  amountCents: number
  status: 'pending' | 'done' | 'failed'
  /** Ours, so a refund made in the provider's dashboard has none. */
  key?: string
}

export type RemoteDispute = {
  id: string
  amountCents: number
  open: boolean
  funds: 'untouched' | 'withdrawn' | 'reinstated'
}

/** What a payment is for. The provider keeps it, for a site that has been restored from before it. */
export type Purpose = { reference?: string; departureId?: string; seats?: number }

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
  /** A PayPal capture that has not cleared. It can outlast its order, so `fetch` needs this. */
  pendingChargeId?: string
  /** Why PayPal holds it, in words for staff. */
  pendingReason?: { code: string; text: string; needsSeller: boolean }
  refunds: RemoteRefund[]
  disputes: RemoteDispute[]
}

/** `refused`: certainly nothing happened. `unknown`: it may have, so ask before trying again. */
export class ProviderError extends Error {
  override name = 'ProviderError'
  outcome: 'refused' | 'unknown'

  constructor(outcome: ProviderError['outcome'], message: string, options?: ErrorOptions) {
    super(message, options)
    this.outcome = outcome
  }
}

/** By shape, because each bundle has its own copy of the class. */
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
    purpose?: Required<Purpose>
  }): Promise<{ id: string; clientSecret?: string }>
  /** Stripe only. Asked for each time, so that it is never stored. */
  clientSecret?(id: string): Promise<string>
  /** The payment as it is now. `chargeId` finds one whose order PayPal has forgotten. */
  fetch(id: string, chargeId?: string): Promise<RemotePayment>
  /** Every payment since then that has arrived or is on its way, oldest first. */
  paymentsSince(since: Date): Promise<{ paymentId: string; chargeId?: string }[]>
  /** Best effort, and silent when it fails: only `fetch` tells whether it worked. */
  cancel(id: string): Promise<void>
  /** PayPal only, and safe to repeat. A decline is `refused`, in words for the visitor. */
  capture(id: string): Promise<void>
  /** Idempotent by `key`. */
  refund(input: {
    paymentId: string
    chargeId: string
    amountCents: number
    key: string
  }): Promise<RemoteRefund>
  /** Only a hint to call `fetch`. An event with neither id is not about a payment. */
  readWebhook(
    headers: Headers,
    body: Buffer,
  ): Promise<{ eventId: string; paymentId?: string; chargeId?: string } | 'bad-signature'>
  /** `scriptUrl` is the stand-in for the provider's script, when simulated. */
  browser: { publicKey: string; scriptUrl?: string }
}
