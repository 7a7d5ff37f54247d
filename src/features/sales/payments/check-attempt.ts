import type { PayloadRequest } from 'payload'
import { keepsSeats } from '@/features/sales/bookings/rules'
import { now } from '@/lib/base/clock'
import { withLock } from '@/lib/base/lock'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { PaymentAttempt } from '@/payload-types'
import { isProviderError, paymentProvider, type PaymentProvider } from '@/providers/payments'
import { isAbandoned } from './rules'
import { settle } from './settle'
import { changeAttempt } from './store'

/** The attempt's provider. Undefined if its keys have since been replaced by another mode's. */
export function providerOf({ provider, mode }: Pick<PaymentAttempt, 'provider' | 'mode'>) {
  const connected = paymentProvider(provider)
  return connected?.mode === mode ? connected : undefined
}

async function capture(
  req: PayloadRequest,
  provider: PaymentProvider,
  { id }: PaymentAttempt,
  providerId: string,
) {
  try {
    await provider.capture(providerId)
  } catch (error) {
    if (!isProviderError(error) || error.outcome !== 'refused') throw error
    // PayPal's buttons cannot restart an order, so the next try gets a new one.
    await changeAttempt(req, id, { superseded: true, declineReason: error.message })
  }
}

/**
 * The provider's ids from a webhook, which can arrive before we have stored them on the attempt.
 */
type WebhookIds = { paymentId?: string; chargeId?: string }

/**
 * Fetches the payment from the provider, records its state, then captures or cancels it if needed.
 */
export const checkAttempt = (req: PayloadRequest, id: string, webhookIds: WebhookIds = {}) =>
  withLock(`attempt ${id}`, async () => {
    const stored = await findOrRefuse(req, 'payment-attempts', id)
    const provider = providerOf(stored)
    const providerId = stored.providerId ?? webhookIds.paymentId
    if (!provider || !providerId) return stored

    const fetch = () => provider.fetch(providerId, stored.chargeId ?? webhookIds.chargeId)
    const remote = await fetch()
    const { booking, attempt } = await settle(req, stored, remote)
    if (attempt.status !== 'open') return attempt

    if (isAbandoned(attempt, booking, now())) {
      if (provider.name === 'stripe') await provider.cancel(providerId)
    } else if (remote.status === 'approved' && (attempt.forBalance || keepsSeats(booking, now()))) {
      await capture(req, provider, attempt, providerId)
    } else return attempt
    return (await settle(req, attempt, await fetch())).attempt
  })
