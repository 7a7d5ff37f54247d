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

/** A checkout that was open at the backup can be paid for this long. */
const EARLIER_MS = DAY_MS
const AT_A_TIME = 25

export const providerLabels = { stripe: 'Stripe', paypal: 'PayPal' }

export const connectedProviders = () =>
  (['stripe', 'paypal'] as const).flatMap((name) => paymentProvider(name) ?? [])

/** The archive's payments that can still change, and that nothing has asked about since the restore. */
export const unchecked = (
  { name, mode }: PaymentProvider,
  { restoredAt }: Restore,
  after?: string,
) => ({
  ...{ provider: name, mode, providerId: { $ne: null }, nextCheckAt: { $ne: null } },
  startedAt: { $lt: restoredAt },
  checkedAt: { $not: { $gte: restoredAt } },
  ...(after && { _id: { $gt: after } }),
})

type Round = {
  req: PayloadRequest
  provider: PaymentProvider
  restore: Restore
  asking: Asking
  note: (changes: Asking) => Promise<unknown>
}

/** A refusal would be repeated, as for a payment that this account does not know, so it is shown instead. */
async function unlessRefused({ asking, note }: Round, id: string, ask: Promise<unknown>) {
  try {
    await ask
  } catch (error) {
    if (!isProviderError(error) || error.outcome !== 'refused') throw error
    await note({ refused: [...new Set([...(asking.refused ?? []), id])] })
  }
}

async function list(round: Round) {
  const { req, provider, restore, asking, note } = round
  if (asking.listed) return
  const since = new Date(+restore.since - EARLIER_MS)
  const payments = await provider.paymentsSince(since).catch(async (error: unknown) => {
    if (!isProviderError(error) || error.outcome !== 'refused') throw error
    await note({ listRefused: error.message })
  })
  if (!payments) return
  for (const ids of payments)
    await unlessRefused(round, ids.paymentId, followPayment(req, provider, ids))
  await note({ listed: true, listRefused: '' })
}

async function lookUp(round: Round) {
  const { req, provider, restore, asking, note } = round
  const attempts = await modelOf(req.payload, 'payment-attempts')
    .find(unchecked(provider, restore, asking.after), { providerId: 1 })
    .sort({ _id: 1 })
    .limit(AT_A_TIME)
    .lean()
  for (const { _id, providerId } of attempts) {
    await unlessRefused(round, String(providerId), checkAttempt(req, String(_id)))
    await note({ after: String(_id) })
  }
  if (attempts.length < AT_A_TIME) await note({ done: true })
}

async function atEachProvider(payload: Payload, steps: ((round: Round) => Promise<void>)[]) {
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

export const listNewPayments = (payload: Payload) => atEachProvider(payload, [list])

/** Records what has happened at the providers since the archive. It keeps asking until each has answered. */
export const askProviders = (payload: Payload) => atEachProvider(payload, [list, lookUp])
