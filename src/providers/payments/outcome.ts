import { ProviderError, type RemoteRefund } from './types'

export const TIMEOUT_MS = 10_000

// These statuses mean "retry". A 409 means that a duplicate of the request is still running.
const RETRY_STATUSES = [408, 409, 429]

export const outcomeOf = (status: number | undefined): ProviderError['outcome'] =>
  status && status >= 400 && status < 500 && !RETRY_STATUSES.includes(status)
    ? 'refused'
    : 'unknown'

/**
 * Looks for a refund with this key before one is sent, because providers forget idempotency keys
 * (Stripe after a day). If the lookup fails the outcome is `unknown`, never `refused`, because an
 * earlier attempt may have succeeded.
 */
export async function earlierRefund(key: string, list: () => Promise<RemoteRefund[]>) {
  try {
    return (await list()).find((refund) => refund.key === key)
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause)
    throw new ProviderError('unknown', `Earlier refunds could not be read. ${reason}`, { cause })
  }
}
