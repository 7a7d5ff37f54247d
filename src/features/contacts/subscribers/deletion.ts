import type { CollectionBeforeDeleteHook, PayloadRequest } from 'payload'
import { earlierAddresses } from '@/features/platform/addresses/find-person'
import { audit } from '@/features/platform/audit/record'
import { withdrawConsent } from '@/features/platform/consent/advertising-consent'
import { DAY_MS, msAgo, now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { modelOf } from '@/lib/db/model'
import { inSession, inTransaction } from '@/lib/db/transaction'
import { forgetDeletionsAt, suppressedByDeletion, suppressIfNew, suppressions } from './suppression'

const UNDO_MS = 7 * DAY_MS

/**
 * Suppresses a deleted subscriber's addresses. Staff often delete someone who asked to leave, so an
 * import must not add them again.
 */
export async function suppressDeletedSubscriber(req: PayloadRequest, id: string, at: Date) {
  const subscriber = await modelOf(req.payload, 'subscribers')
    .findOne({ _id: id }, null, await inSession(req))
    .lean()
  if (!subscriber || subscriber.isDemo) return
  const { email, status, formerAddresses } = subscriber
  for (const address of [email, ...(formerAddresses ? await earlierAddresses(req, email) : [])]) {
    await suppressIfNew(req, address, status === 'unsubscribed' ? { at } : { at, deletedAt: at })
    await withdrawConsent(req, address)
  }
}

/**
 * All subscribers that one request deletes get the same timestamp, so that `allowDeleted` can treat
 * them as one deletion.
 */
export const rememberDeletion: CollectionBeforeDeleteHook = ({ id, req }) => {
  const at = (req.context.deletedAt ??= now()) as Date
  return suppressDeletedSubscriber(req, String(id), at)
}

export async function lastDeletion({ payload }: Pick<PayloadRequest, 'payload'>) {
  const last = await suppressions(payload).findOne(
    { ...suppressedByDeletion, at: { $gt: msAgo(UNDO_MS) } },
    { sort: { at: -1 } },
  )
  if (!last) return undefined
  const addresses = await suppressions(payload).countDocuments({
    ...suppressedByDeletion,
    at: last.at,
  })
  return { at: last.at.toISOString(), addresses }
}

/**
 * Lets the addresses of one deletion be imported again. Their advertising consent stays withdrawn.
 */
export const allowDeleted = (req: PayloadRequest, at: string) =>
  inTransaction(req, async () => {
    const deletedCount = await forgetDeletionsAt(req, new Date(at))
    if (!deletedCount) throw new Refusal(409, 'No address of that deletion is kept out any more.')
    const addresses = count(deletedCount, 'deleted address', 'deleted addresses')
    await audit(req, { action: 'allow', summary: `${addresses}, for imports` })
    return { success: true, message: `${addresses} can be imported again.` }
  })
