import type { CollectionBeforeDeleteHook, PayloadRequest } from 'payload'
import { earlierAddresses } from '@/features/platform/addresses/find-person'
import { audit } from '@/features/platform/audit/record'
import { withdrawConsent } from '@/features/platform/consent/advertising-consent'
import { DAY_MS, msAgo, now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { modelOf } from '@/lib/db/model'
import { inSession, inTransaction } from '@/lib/db/transaction'
import { forgetDeletionsAt, onlyDeleted, suppressIfNew, suppressions } from './suppression'

const UNDO_MS = 7 * DAY_MS

/** Staff often delete someone who asked to leave, so no import may bring them back. */
export async function keepOffList(req: PayloadRequest, id: string, at: Date) {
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

/** All that one request deletes gets the same time, and so can be allowed again together. */
export const rememberDeletion: CollectionBeforeDeleteHook = ({ id, req }) => {
  const at = (req.context.deletedAt ??= now()) as Date
  return keepOffList(req, String(id), at)
}

export async function lastDeletion({ payload }: Pick<PayloadRequest, 'payload'>) {
  const last = await suppressions(payload).findOne(
    { ...onlyDeleted, at: { $gt: msAgo(UNDO_MS) } },
    { sort: { at: -1 } },
  )
  if (!last) return undefined
  const addresses = await suppressions(payload).countDocuments({ ...onlyDeleted, at: last.at })
  return { at: last.at.toISOString(), addresses }
}

/** Lets a file bring back the addresses of one deletion. Their advertising consent stays withdrawn. */
export const allowDeleted = (req: PayloadRequest, at: string) =>
  inTransaction(req, async () => {
    const deletedCount = await forgetDeletionsAt(req, new Date(at))
    if (!deletedCount) throw new Refusal(409, 'No address of that deletion is kept out any more.')
    const addresses = count(deletedCount, 'deleted address', 'deleted addresses')
    await audit(req, { action: 'allow', summary: `${addresses}, for imports` })
    return { success: true, message: `${addresses} can be imported again.` }
  })
