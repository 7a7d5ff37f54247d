import type { mongo } from 'mongoose'
import type { CollectionSlug, PayloadRequest } from 'payload'
import { personKey } from '@/features/audit/record'
import type { NotedDeed, Replaced } from '@/features/backup/replaced-data'
import { withdrawConsent } from '@/features/consent/advertising-consent'
import { erasePerson } from '@/features/privacy/person'
import { unsubscribe } from '@/features/subscribers/opt-in'
import { suppressionKey, suppressions } from '@/features/subscribers/suppression'
import { modelOf } from '@/lib/model'
import { inTransaction, sessionOf } from '@/lib/transaction'
import { count } from '@/lib/words'

type Noted<Fields> = Fields & { _id: mongo.ObjectId }

const ADDRESSES: [CollectionSlug, string][] = [
  ['inquiries', 'email'],
  ['bookings', 'email'],
  ['waiting-list', 'email'],
  ['subscribers', 'email'],
  ['consents', 'email'],
  ['sessions', 'email'],
  ['messages', 'to'],
  ['messages', 'about'],
]

/** An erasure leaves only a hash of the address, so every address in the archive is tried. */
async function addressesByKey(req: PayloadRequest) {
  const addresses = new Map<string, string>()
  for (const [slug, field] of ADDRESSES) {
    const groups = modelOf(req.payload, slug).collection.aggregate([
      { $group: { _id: `$${field}` } },
    ])
    for await (const { _id } of groups) if (_id) addresses.set(personKey(req, _id), _id)
  }
  return addresses
}

/** The audit entries come along, which tells a later restore of what has been done. */
export async function carryErasures(req: PayloadRequest, replaced: Replaced) {
  const log = modelOf(req.payload, 'audit-log').collection
  const said: string[] = []
  let addresses: Map<string, string> | undefined
  let erased = 0
  for (const entry of await replaced<Noted<{ action: string; person: string }>>('audit-logs')) {
    if (await log.findOne({ _id: entry._id })) continue
    const email =
      entry.action === 'erase' && (addresses ??= await addressesByKey(req)).get(entry.person)
    const waiting = await inTransaction(req, async () => {
      await log.insertOne(entry, { session: await sessionOf(req) })
      return email ? (await erasePerson(req, email)).waiting : []
    })
    said.push(...waiting)
    if (email) erased++
  }
  return erased ? [`${count(erased, 'person stays', 'people stay')} erased.`, ...said] : []
}

export async function carryUnsubscribes(req: PayloadRequest, replaced: Replaced, since: Date) {
  const { payload } = req
  const stops = (await replaced<{ _id: string; at: Date }>('suppressions')).filter(
    ({ at }) => at >= since,
  )
  const stopped = new Set(stops.map(({ _id }) => _id))
  // By id too, since a lost secret makes the hashes useless.
  const left = new Set(
    (await replaced<Noted<{ unsubscribedAt: Date }>>('subscribers'))
      .filter(({ unsubscribedAt }) => unsubscribedAt >= since)
      .map(({ _id }) => String(_id)),
  )
  let unsubscribed = 0
  const subscribers = modelOf(payload, 'subscribers').collection.find(
    { status: { $ne: 'unsubscribed' } },
    { projection: { email: 1 } },
  )
  for (const { _id, email } of stopped.size || left.size ? await subscribers.toArray() : []) {
    if (!left.has(String(_id)) && !stopped.has(suppressionKey(payload, email))) continue
    await unsubscribe(req, email)
    unsubscribed++
  }
  for (const { _id, at } of stops)
    await suppressions(payload).updateOne({ _id }, { $set: { at } }, { upsert: true })
  return unsubscribed ? [`${count(unsubscribed, 'person stays', 'people stay')} unsubscribed.`] : []
}

/** Deleting the record is one way for staff to take someone off the list. */
export async function carryDeletedSubscribers({ payload }: PayloadRequest, replaced: Replaced) {
  const $in = (await replaced<NotedDeed>('audit-logs')).flatMap(({ action, record }) =>
    action === 'delete' && record ? record : [],
  )
  const { deletedCount } = await modelOf(payload, 'subscribers').deleteMany({ _id: { $in } })
  return deletedCount
    ? [`${count(deletedCount, 'subscriber stays', 'subscribers stay')} deleted.`]
    : []
}

export async function carryWithdrawals(req: PayloadRequest, replaced: Replaced, since: Date) {
  const _id = {
    $in: (await replaced<Noted<{ withdrawnAt: Date }>>('consents'))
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
