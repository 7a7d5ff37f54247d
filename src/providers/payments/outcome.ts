import { ProviderError, type RemoteRefund } from './types'

export const TIMEOUT_MS = 10_000

// These ask for another try, and a conflict means that a twin of the request is still running.
const TRY_AGAIN = [408, 409, 429]

export const outcomeOf = (status: number | undefined): ProviderError['outcome'] =>
  status && status >= 400 && status < 500 && !TRY_AGAIN.includes(status) ? 'refused' : 'unknown'

/**
 * Providers forget idempotency keys, Stripe after a day, so a refund is looked for before it is
 * sent. A failed look is never a refusal: an earlier try may have gone through.
 */
export async function earlierRefund(key: string, list: () => Promise<RemoteRefund[]>) {
  try {
    return (await list()).find((refund) => refund.key === key)
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause)
    throw new ProviderError('unknown', `Earlier refunds could not be read. ${reason}`, { cause })
  }
}
