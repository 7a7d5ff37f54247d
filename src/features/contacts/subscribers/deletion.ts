import type { CollectionBeforeDeleteHook, PayloadRequest } from 'payload'
import { earlierAddresses } from '@/features/platform/addresses/find-person'
import { audit } from '@/features/platform/audit/record'
import { withdrawConsent } from '@/features/platform/consent/advertising-consent'
import { DAY_MS, msAgo, now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { withLock } from '@/lib/base/lock'
import { count } from '@/lib/base/words'
import { modelOf } from '@/lib/db/model'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import { suppressionKey, suppressions } from './suppression'

const UNDO_MS = 7 * DAY_MS

/** An opt-out that is written later changes `at`, and is then no longer staff's to lift. */
const onlyDeleted = { deletedAt: { $exists: true }, $expr: { $eq: ['$at', '$deletedAt'] } }

/** Staff often delete someone who asked to leave, so no import may bring them back. */
export async function keepOffList(req: PayloadRequest, id: unknown, at: Date) {
  const session = await sessionOf(req)
  const subscriber = await modelOf(req.payload, 'subscribers')
    .findById(id, null, { session })
    .lean<{ email: string; status: string; isDemo?: boolean; formerAddresses?: unknown }>()
  if (!subscriber || subscriber.isDemo) return
  const { email, status, formerAddresses } = subscriber
  for (const address of [email, ...(formerAddresses ? await earlierAddresses(req, email) : [])]) {
    await suppressions(req.payload).updateOne(
      { _id: suppressionKey(req.payload, address) },
      { $setOnInsert: status === 'unsubscribed' ? { at } : { at, deletedAt: at } },
      { upsert: true, session },
    )
    await withdrawConsent(req, address)
  }
}

/** All that one request deletes gets the same time, and so can be allowed again together. */
export const rememberDeletion: CollectionBeforeDeleteHook = ({ id, req }) => {
  const at = (req.context.deletedAt ??= now()) as Date
  // Payload starts on every record at once, which would take all of the database's connections.
  return withLock('subscriber deletion', () => keepOffList(req, id, at))
}

/** For staff who enter a deleted address again. An opt-out stays. */
export async function forgetDeletion(req: PayloadRequest, email: string) {
  await suppressions(req.payload).deleteOne(
    { _id: suppressionKey(req.payload, email), ...onlyDeleted },
    { session: await sessionOf(req) },
  )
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
    const { deletedCount } = await suppressions(req.payload).deleteMany(
      { ...onlyDeleted, at: new Date(at) },
      { session: await sessionOf(req) },
    )
    if (!deletedCount) throw new Refusal(409, 'No address of that deletion is kept out any more.')
    const addresses = count(deletedCount, 'deleted address', 'deleted addresses')
    await audit(req, { action: 'allow', summary: `${addresses}, for imports` })
    return { success: true, message: `${addresses} can be imported again.` }
  })
