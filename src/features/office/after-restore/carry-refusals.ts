import type { mongo } from 'mongoose'
import type { CollectionSlug, PayloadRequest } from 'payload'
import { suppressDeletedSubscriber } from '@/features/contacts/subscribers/deletion'
import { unsubscribe } from '@/features/contacts/subscribers/opt-in'
import { deleteSubscribers } from '@/features/contacts/subscribers/store'
import {
  replaceSuppression,
  suppressionKey,
  type Suppression,
} from '@/features/contacts/subscribers/suppression'
import { erasePerson } from '@/features/office/privacy/person'
import { ADDRESSED, type FormerAddress } from '@/features/platform/addresses/former-addresses'
import { setAddresses } from '@/features/platform/addresses/store'
import { personKey } from '@/features/platform/audit/record'
import { restoreEntry } from '@/features/platform/audit/store'
import type { NotedDeed, Replaced } from '@/features/platform/backup/replaced-data'
import { withdrawConsent } from '@/features/platform/consent/advertising-consent'
import { count } from '@/lib/base/words'
import { modelOf, type Stored } from '@/lib/db/model'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import type { Subscriber } from '@/payload-types'

type WithId<Fields> = Fields & { _id: mongo.ObjectId }

const ADDRESS_FIELDS: [CollectionSlug, string][] = [
  ['inquiries', 'email'],
  ['bookings', 'email'],
  ['bookings', 'formerHolders.email'],
  ['bookings', 'travellers.email'],
  ['waiting-list', 'email'],
  ['subscribers', 'email'],
  ['consents', 'email'],
  ['sessions', 'email'],
  ['message-copies', 'email'],
  ['person-notes', 'email'],
  ['messages', 'to'],
  ['messages', 'about'],
]

/** An erasure leaves only a hash of the address, so every address in the archive is tried. */
async function addressesByKey(req: PayloadRequest) {
  const addresses = new Map<string, string>()
  for (const [slug, field] of ADDRESS_FIELDS) {
    const groups = modelOf(req.payload, slug).collection.aggregate([
      { $project: { address: `$${field}` } },
      { $unwind: '$address' },
      { $group: { _id: '$address' } },
    ])
    for await (const { _id } of groups) if (_id) addresses.set(personKey(req, _id), _id)
  }
  return addresses
}

/**
 * The archive may hold an erased record under someone else's address, and the correct address is
 * gone. This gives the record a placeholder address, so that it can be erased without that other
 * person's data.
 */
async function setPlaceholderAddress(req: PayloadRequest, id: string) {
  const email = `${id}@erased.invalid`
  const options = { session: await sessionOf(req) }
  for (const slug of ADDRESSED) {
    const record = await modelOf(req.payload, slug).findOne({ _id: id }, null, options).lean()
    // Bookings are skipped: `carryBookings` has already updated their address or anonymised them.
    if (slug === 'bookings' || !record?.email) continue
    const until = new Date().toISOString()
    const former = { email: record.email, until, isCorrection: true, wasConfirmed: false }
    const formerAddresses = [...((record.formerAddresses ?? []) as FormerAddress[]), former]
    await setAddresses(req, slug, id, { email, formerAddresses })
    return email
  }
}

/**
 * Repeats the erasures made since the backup. Their audit entries are copied too, so that a later
 * restore knows about them.
 */
export async function carryErasures(req: PayloadRequest, replaced: Replaced) {
  const log = modelOf(req.payload, 'audit-log').collection
  const report: string[] = []
  let addresses: Map<string, string> | undefined
  let erased = 0
  let isFound = false
  for (const entry of await replaced<Stored<'audit-log'>>('audit-logs')) {
    if (await log.findOne({ _id: entry._id })) continue
    const isErasure = entry.action === 'erase'
    const known = isErasure && (addresses ??= await addressesByKey(req)).get(entry.person ?? '')
    const done = await inTransaction(req, async () => {
      await restoreEntry(req, entry)
      const email =
        isErasure && entry.record ? await setPlaceholderAddress(req, entry.record) : known
      // Each address that the erasure covered has an entry of its own.
      return email && erasePerson(req, { email, alone: true })
    })
    if (done) report.push(...done.waiting)
    isFound ||= Boolean(done)
    // Count each person once: their last entry is the one for the address that was requested.
    if (!isFound || entry.record || entry.code === 'further-address-erased') continue
    erased++
    isFound = false
  }
  return erased ? [`${count(erased, 'person stays', 'people stay')} erased.`, ...report] : []
}

type Unsubscribed = { unsubscribedAt: Date; updatedAt: Date } & Pick<Subscriber, 'unsubscribedBy'>

/**
 * When we learnt of an opt-out. An imported file has the opt-out's own date, which may be much
 * earlier.
 */
const learntAt = (optedOut: Unsubscribed) =>
  optedOut.unsubscribedBy === 'import' ? optedOut.updatedAt : optedOut.unsubscribedAt

export async function carryUnsubscribes(req: PayloadRequest, replaced: Replaced, since: Date) {
  const { payload } = req
  const newSuppressions = (await replaced<Suppression>('suppressions')).filter(
    ({ at }) => at >= since,
  )
  const suppressedKeys = new Set(newSuppressions.map(({ _id }) => _id))
  // Also match by id, because the hashes are useless if the secret was lost.
  const optedOut = new Map(
    (await replaced<WithId<Unsubscribed>>('subscribers'))
      .filter((subscriber) => learntAt(subscriber) >= since)
      .map(({ _id, unsubscribedBy }) => [String(_id), unsubscribedBy]),
  )
  let unsubscribed = 0
  const subscribers = modelOf(payload, 'subscribers').collection.find(
    { status: { $ne: 'unsubscribed' } },
    { projection: { email: 1 } },
  )
  for (const { _id, email } of suppressedKeys.size || optedOut.size
    ? await subscribers.toArray()
    : []) {
    if (!optedOut.has(String(_id)) && !suppressedKeys.has(suppressionKey(payload, email))) continue
    await unsubscribe(req, email, optedOut.get(String(_id)) ?? null)
    unsubscribed++
  }
  for (const suppression of newSuppressions) await replaceSuppression(payload, suppression)
  return unsubscribed ? [`${count(unsubscribed, 'person stays', 'people stay')} unsubscribed.`] : []
}

/** Deleting the record is one way for staff to take someone off the list. */
export async function carryDeletedSubscribers(req: PayloadRequest, replaced: Replaced) {
  const ids: string[] = []
  for (const { code, record, createdAt } of await replaced<NotedDeed>('audit-logs')) {
    if (code !== 'subscribers-deleted' || !record) continue
    await suppressDeletedSubscriber(req, record, createdAt)
    ids.push(record)
  }
  const deletedCount = await deleteSubscribers(req.payload, ids)
  return deletedCount
    ? [`${count(deletedCount, 'subscriber stays', 'subscribers stay')} deleted.`]
    : []
}

export async function carryWithdrawals(req: PayloadRequest, replaced: Replaced, since: Date) {
  const _id = {
    $in: (await replaced<WithId<{ withdrawnAt: Date }>>('consents'))
      .filter(({ withdrawnAt }) => withdrawnAt >= since)
      .map((consent) => consent._id),
  }
  const emails = await modelOf(req.payload, 'consents').collection.distinct('email', {
    _id,
    status: { $ne: 'withdrawn' },
  })
  for (const email of emails) await withdrawConsent(req, email)
  return emails.length
    ? [
        `${count(emails.length, 'advertising consent stays', 'advertising consents stay')} withdrawn.`,
      ]
    : []
}
