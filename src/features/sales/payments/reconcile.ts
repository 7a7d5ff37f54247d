import { createLocalReq, type Payload } from 'payload'
import { DAY_MS, inMs, now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import type { PaymentAttempt } from '@/payload-types'
import { isProviderError, paymentProvider } from '@/providers/payments'
import { changeAttempt } from './attempts'
import { checkAttempt } from './check-attempt'
import { nextCheck } from './rules'

const RETRY_MS = 30_000

/** Matches what the providers in their present modes can be asked about. */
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
      const due = await modelOf(payload, 'payment-attempts')
        .findOneAndUpdate(
          { ...connected, nextCheckAt: { $lte: at } },
          { nextCheckAt: inMs(RETRY_MS) },
          { sort: { nextCheckAt: 1 } },
        )
        .lean<{
          _id: unknown
          providerId?: string
          startedAt: Date
          status: PaymentAttempt['status']
        }>()
      if (!due) break
      const [req, id] = [await createLocalReq({}, payload), String(due._id)]
      try {
        if (due.providerId) await checkAttempt(req, id)
        // Nobody was ever given the means to pay it.
        else if (at.getTime() - due.startedAt.getTime() > DAY_MS)
          await changeAttempt(req, id, { status: 'cancelled', nextCheckAt: null })
      } catch (err) {
        payload.logger.warn({ err, attempt: id }, 'A payment could not be reconciled')
        if (!isProviderError(err)) continue
        if (err.outcome === 'unknown') break
        // A refusal will be repeated, as for a payment that this account does not know.
        const startedAt = due.startedAt.toISOString()
        const next = nextCheck({ ...connected, status: due.status, startedAt }, at)
        await changeAttempt(req, id, { nextCheckAt: next?.toISOString() ?? null })
      }
    }
  }
}
