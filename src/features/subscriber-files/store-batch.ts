import type { PayloadRequest } from 'payload'
import { suppressionKey, suppressions } from '@/features/subscribers/suppression'
import { now } from '@/lib/clock'
import { modelOf } from '@/lib/model'
import { inTransaction, sessionOf } from '@/lib/transaction'
import type { Entry } from './read-entry'
import { decide, type Held } from './rules'

type Slug = 'subscribers' | 'consents'

/** Decides each entry against what is stored now, and writes nothing. */
export async function planBatch(req: PayloadRequest, entries: Entry[], optedIn: boolean) {
  const { payload } = req
  const session = await sessionOf(req)
  async function byEmail<T>(slug: Slug, wanted: Entry[]) {
    const records = await modelOf(payload, slug)
      .collection.find<T & { email: string }>(
        { email: { $in: wanted.map(({ email }) => email) } },
        { session },
      )
      .toArray()
    return new Map(records.map((record) => [record.email, record]))
  }
  const keyed = entries.map((entry) => ({ entry, key: suppressionKey(payload, entry.email) }))
  const subscribers = await byEmail<Held['subscriber']>('subscribers', entries)
  const consents = await byEmail<Held['consent']>(
    'consents',
    entries.filter(({ consent }) => consent),
  )
  const stopped = await suppressions(payload)
    .find({ _id: { $in: keyed.map(({ key }) => key) } }, { session })
    .toArray()
  const stoppedKeys = new Set(stopped.map(({ _id }) => _id))
  const at = now()
  return keyed.map(({ entry, key }) => {
    const held = {
      subscriber: subscribers.get(entry.email),
      consent: consents.get(entry.email),
      suppressed: stoppedKeys.has(key),
    }
    return { entry, key, held, ...decide(entry, held, optedIn, at) }
  })
}

/**
 * A transaction conflicts only over what it writes, so an erasure of an address that we are about
 * to add would pass unseen. Writing and removing its key makes one of the two start again.
 */
async function contendForSuppressions(req: PayloadRequest, keys: string[]) {
  const session = await sessionOf(req)
  const at = now()
  await suppressions(req.payload).insertMany(
    keys.map((_id) => ({ _id, at })),
    { session },
  )
  await suppressions(req.payload).deleteMany({ _id: { $in: keys } }, { session })
}

function write(email: string, fields: object, exists: boolean) {
  const at = now()
  return exists
    ? { updateOne: { filter: { email }, update: { $set: { ...fields, updatedAt: at } } } }
    : { insertOne: { document: { email, ...fields, createdAt: at, updatedAt: at } } }
}

async function writeAll(req: PayloadRequest, slug: Slug, writes: ReturnType<typeof write>[]) {
  if (!writes.length) return
  // The driver makes a round trip at each change from inserts to updates.
  const grouped = writes.toSorted((a, b) => Number('insertOne' in a) - Number('insertOne' in b))
  await modelOf(req.payload, slug).collection.bulkWrite(grouped, { session: await sessionOf(req) })
}

/** Stores all of a batch or none of it. */
export const storeBatch = (req: PayloadRequest, entries: Entry[], optedIn: boolean) =>
  inTransaction(req, async () => {
    const plans = await planBatch(req, entries, optedIn)
    const changes = plans
      .filter((plan) => plan.outcome !== 'skipped')
      .filter(({ outcome }) => outcome !== 'unchanged')
    const newKeys = changes.filter(({ held }) => !held.subscriber).map(({ key }) => key)
    if (newKeys.length) await contendForSuppressions(req, newKeys)
    const subscribers = changes.map(({ entry, subscriber, held }) =>
      write(entry.email, subscriber, Boolean(held.subscriber)),
    )
    const consents = changes.flatMap(({ entry, consent, held }) =>
      consent ? write(entry.email, consent, Boolean(held.consent)) : [],
    )
    await writeAll(req, 'subscribers', subscribers)
    await writeAll(req, 'consents', consents)
    return plans
  })
