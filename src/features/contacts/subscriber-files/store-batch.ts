import type { mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { unsubscribe } from '@/features/contacts/subscribers/opt-in'
import { saveImportedSubscribers } from '@/features/contacts/subscribers/store'
import {
  addSuppressions,
  deleteSuppressions,
  suppressionKey,
  suppressions,
} from '@/features/contacts/subscribers/suppression'
import { earlierAddresses } from '@/features/platform/addresses/find-person'
import type { FormerAddress } from '@/features/platform/addresses/former-addresses'
import { saveImportedConsents } from '@/features/platform/consent/store'
import { now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import { hasWrites, type Existing } from './plan'
import type { Entry } from './read-entry'
import { decide } from './rules'

type Slug = 'subscribers' | 'consents'
type Stored = { _id: mongo.ObjectId; email: string }

/** Finds the subscribers whose confirmed address staff have changed, keyed by the old address. */
async function movedFrom(req: PayloadRequest, entries: Entry[]) {
  const moved = await modelOf(req.payload, 'subscribers')
    .collection.find<NonNullable<Existing['subscriber']>>(
      { 'formerAddresses.email': { $in: entries.map(({ email }) => email) } },
      { session: await sessionOf(req) },
    )
    .toArray()
  return new Map(
    moved.flatMap((subscriber) =>
      (subscriber.formerAddresses as FormerAddress[])
        .filter(({ isCorrection, wasConfirmed }) => isCorrection && wasConfirmed)
        .map(({ email }) => [email, subscriber] as const),
    ),
  )
}

/** Plans each entry against what is stored now. Writes nothing. */
export async function planBatch(req: PayloadRequest, entries: Entry[], optedIn: boolean) {
  const { payload } = req
  const session = await sessionOf(req)
  async function byEmail<T>(slug: Slug, wanted: Entry[]) {
    const records = await modelOf(payload, slug)
      .collection.find<T & Stored>(
        { email: { $in: wanted.map(({ email }) => email) } },
        { session },
      )
      .toArray()
    return new Map(records.map((record) => [record.email, record]))
  }
  const keyed = entries.map((entry) => ({
    entry,
    key: suppressionKey(payload, entry.email),
    typedKey: entry.typedAs && suppressionKey(payload, entry.typedAs),
  }))
  const subscribers = await byEmail<Existing['subscriber']>('subscribers', entries)
  const consents = await byEmail<Existing['consent']>(
    'consents',
    entries.filter(({ consent, refusesAds, marked }) => consent ?? refusesAds ?? marked === 'left'),
  )
  const moved = await movedFrom(req, entries)
  const stopped = await suppressions(payload)
    .find(
      { _id: { $in: keyed.flatMap(({ key, typedKey }) => (typedKey ? [key, typedKey] : key)) } },
      { session },
    )
    .toArray()
  const byKey = new Map(stopped.map((suppression) => [suppression._id, suppression]))
  const at = now()
  return keyed.map(({ entry, key, typedKey }) => {
    const erased = typedKey && !subscribers.has(entry.email) ? byKey.get(typedKey) : undefined
    const existing = {
      subscriber: subscribers.get(entry.email),
      moved: subscribers.has(entry.email) ? undefined : moved.get(entry.email),
      consent: consents.get(entry.email),
      suppression: byKey.get(key) ?? erased,
    }
    return { entry, key, existing, ...decide(entry, existing, optedIn, at) }
  })
}

/**
 * Transactions conflict only when they write the same document, so we would miss a concurrent
 * erasure of an address that we are adding. Inserting and deleting the address's suppression key
 * forces a conflict, and one of the two transactions retries.
 */
async function lockSuppressionKeys(req: PayloadRequest, keys: string[]) {
  const at = now()
  await addSuppressions(
    req,
    keys.map((_id) => ({ _id, at })),
  )
  await deleteSuppressions(req, keys)
}

function write(email: string, fields: object, stored?: Stored) {
  const at = now()
  return stored
    ? { updateOne: { filter: { _id: stored._id }, update: { $set: { ...fields, updatedAt: at } } } }
    : { insertOne: { document: { email, ...fields, createdAt: at, updatedAt: at } } }
}

/** The driver makes a round trip at each change from inserts to updates. */
const insertsLast = (all: ReturnType<typeof write>[]) =>
  all.toSorted((a, b) => Number('insertOne' in a) - Number('insertOne' in b))

type Planned = Awaited<ReturnType<typeof planBatch>>

async function writeSuppressions(req: PayloadRequest, plans: Planned) {
  const changed = plans.filter(({ suppression }) => suppression)
  const outdated = changed.filter(({ existing }) => existing.suppression).map(({ key }) => key)
  const added = changed.flatMap(({ key, suppression }) =>
    typeof suppression === 'object' ? { _id: key, ...suppression } : [],
  )
  await deleteSuppressions(req, outdated)
  await addSuppressions(req, added)
}

/**
 * Unsubscribes the person's other addresses too, as our unsubscribe link does, because a list may
 * hold the person under any of them.
 */
async function unsubscribeOtherAddresses(req: PayloadRequest, plans: Planned) {
  for (const { entry, existing, status, appliesToNewAddress } of plans) {
    if (appliesToNewAddress) await unsubscribe(req, entry.email, 'import')
    if (status !== 'unsubscribed' || !existing.subscriber?.formerAddresses) continue
    for (const address of await earlierAddresses(req, entry.email))
      await unsubscribe(req, address, 'import')
  }
}

/** Stores all of a batch or none of it. */
export const storeBatch = (req: PayloadRequest, entries: Entry[], optedIn: boolean) =>
  inTransaction(req, async () => {
    const plans = await planBatch(req, entries, optedIn)
    const changes = plans.filter(hasWrites)
    const newKeys = changes.filter(({ outcome }) => outcome === 'added').map(({ key }) => key)
    await lockSuppressionKeys(req, newKeys)
    await writeSuppressions(req, changes)
    const subscribers = changes.flatMap(({ entry, subscriber, existing }) =>
      // The subscriber is written even if only the consent changes, so that a concurrent erasure
      // conflicts with this transaction.
      subscriber || existing.subscriber
        ? write(entry.email, subscriber ?? {}, existing.subscriber)
        : [],
    )
    const consents = changes.flatMap(({ entry, consent, existing }) =>
      consent ? write(entry.email, consent, existing.consent) : [],
    )
    await saveImportedSubscribers(req, insertsLast(subscribers))
    await saveImportedConsents(req, insertsLast(consents))
    await unsubscribeOtherAddresses(req, changes)
    return plans
  })
