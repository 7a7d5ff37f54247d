import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import {
  lastRestore,
  updateLastRestore,
  type Asking,
  type Restore,
} from '@/features/platform/backup/restore-hold'
import { checkAttempt } from '@/features/sales/payments/check-attempt'
import { followPayment } from '@/features/sales/payments/follow-payment'
import { providerModeKey } from '@/features/sales/payments/found-after-restore'
import { DAY_MS } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { isProviderError, paymentProvider, type PaymentProvider } from '@/providers/payments'

/** A checkout that was open at the time of the backup can still be paid this much later. */
const LOOK_BACK_MS = DAY_MS
const BATCH_SIZE = 25

export const providerLabels = { stripe: 'Stripe', paypal: 'PayPal' }

export const connectedProviders = () =>
  (['stripe', 'paypal'] as const).flatMap((name) => paymentProvider(name) ?? [])

/**
 * Matches the archive's payment attempts that can still change and have not been checked since the
 * restore.
 */
export const uncheckedAttempts = (
  { name, mode }: PaymentProvider,
  { restoredAt }: Restore,
  after?: string,
) => ({
  ...{ provider: name, mode, providerId: { $ne: null }, nextCheckAt: { $ne: null } },
  startedAt: { $lt: restoredAt },
  checkedAt: { $not: { $gte: restoredAt } },
  ...(after && { _id: { $gt: after } }),
})

type ProviderCheck = {
  req: PayloadRequest
  provider: PaymentProvider
  restore: Restore
  asking: Asking
  note: (changes: Asking) => Promise<unknown>
}

/**
 * Records a refusal for the owner to see instead of retrying, because the provider would refuse
 * again. An example is a payment that this account does not know.
 */
async function recordingRefusal(
  { asking, note }: ProviderCheck,
  id: string,
  ask: Promise<unknown>,
) {
  try {
    await ask
  } catch (error) {
    if (!isProviderError(error) || error.outcome !== 'refused') throw error
    await note({ refused: [...new Set([...(asking.refused ?? []), id])] })
  }
}

async function fetchNewPayments(check: ProviderCheck) {
  const { req, provider, restore, asking, note } = check
  if (asking.listed) return
  const since = new Date(+restore.since - LOOK_BACK_MS)
  const payments = await provider.paymentsSince(since).catch(async (error: unknown) => {
    if (!isProviderError(error) || error.outcome !== 'refused') throw error
    await note({ listRefused: error.message })
  })
  if (!payments) return
  for (const ids of payments)
    await recordingRefusal(check, ids.paymentId, followPayment(req, provider, ids))
  await note({ listed: true, listRefused: '' })
}

async function recheckAttempts(check: ProviderCheck) {
  const { req, provider, restore, asking, note } = check
  const attempts = await modelOf(req.payload, 'payment-attempts')
    .find(uncheckedAttempts(provider, restore, asking.after), { providerId: 1 })
    .sort({ _id: 1 })
    .limit(BATCH_SIZE)
    .lean()
  for (const { _id, providerId } of attempts) {
    await recordingRefusal(check, String(providerId), checkAttempt(req, String(_id)))
    await note({ after: String(_id) })
  }
  if (attempts.length < BATCH_SIZE) await note({ done: true })
}

async function forEachProvider(
  payload: Payload,
  steps: ((check: ProviderCheck) => Promise<void>)[],
) {
  const req = await createLocalReq({}, payload)
  const restore = await lastRestore(req)
  if (!restore?.preparedAt) return
  for (const provider of connectedProviders()) {
    const key = providerModeKey(provider)
    const asking = restore.asked[key] ?? {}
    if (asking.done && (asking.listed || restore.confirmedAt)) continue
    const note = (changes: Asking) => {
      Object.assign(asking, changes)
      const fields = Object.entries(changes).map(([name, value]) => [`asked.${key}.${name}`, value])
      return updateLastRestore(req, { $set: Object.fromEntries(fields) })
    }
    try {
      for (const step of steps) await step({ req, provider, restore, asking, note })
      await note({ error: '' })
    } catch (err) {
      if (!isProviderError(err))
        payload.logger.error({ err }, 'A provider could not be caught up with')
      await note({ error: (err as Error).message })
    }
  }
}

export const listNewPayments = (payload: Payload) => forEachProvider(payload, [fetchNewPayments])

/**
 * Records what has happened at the providers since the backup. The job repeats it until every
 * provider has answered.
 */
export const askProviders = (payload: Payload) =>
  forEachProvider(payload, [fetchNewPayments, recheckAttempts])
