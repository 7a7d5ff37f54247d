import { createLocalReq, type Payload } from 'payload'
import { DAY_MS, now } from '@/lib/base/clock'
import { isProviderError, paymentProvider } from '@/providers/payments'
import { checkAttempt } from './check-attempt'
import { nextCheck } from './rules'
import { changeAttempt, claimDueAttempt } from './store'

/**
 * Filters for the attempts that can be checked: those of a connected provider in its current mode.
 */
const atConnectedProviders = () =>
  (['stripe', 'paypal'] as const).flatMap((provider) => {
    const mode = paymentProvider(provider)?.mode
    return mode ? [{ provider, mode }] : []
  })

/** Finds the money, refunds and disputes of which neither a webhook nor the visitor has told us. */
export async function reconcile(payload: Payload) {
  for (const connected of atConnectedProviders()) {
    const at = now()
    for (;;) {
      const due = await claimDueAttempt(payload, connected, at)
      if (!due) break
      const req = await createLocalReq({}, payload)
      const id = String(due._id)
      try {
        if (due.providerId) await checkAttempt(req, id)
        // It has no payment at the provider, so nobody can pay it.
        else if (at.getTime() - due.startedAt.getTime() > DAY_MS)
          await changeAttempt(req, id, { status: 'cancelled', nextCheckAt: null })
      } catch (err) {
        payload.logger.warn({ err, attempt: id }, 'A payment could not be reconciled')
        if (!isProviderError(err)) continue
        if (err.outcome === 'unknown') break
        // The provider would refuse again (for example, a payment that this account does not know),
        // so use the normal schedule instead of a quick retry.
        const startedAt = due.startedAt.toISOString()
        const next = nextCheck({ ...connected, status: due.status, startedAt }, at)
        await changeAttempt(req, id, { nextCheckAt: next?.toISOString() ?? null })
      }
    }
  }
}
