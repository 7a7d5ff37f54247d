import type { mongo } from 'mongoose'
import type { Payload, PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'
import type { Subscriber } from '@/payload-types'

const MAX_LATER_SOURCES = 20

const subscribers = (payload: Payload) => modelOf(payload, 'subscribers')

/** Notes another form on which they signed up, so that an announcement can go to those who did. */
export async function addLaterSource(req: PayloadRequest, subscriber: Subscriber, source: string) {
  const known = subscriber.laterSources ?? []
  if (source === subscriber.source || known.includes(source)) return
  await subscribers(req.payload).updateOne(
    { _id: subscriber.id },
    { laterSources: [...known, source].slice(-MAX_LATER_SOURCES) },
    { timestamps: false, ...(await inSession(req)) },
  )
}

/** Returns the number of subscribers that changed. */
export async function setTag(
  payload: Payload,
  ids: mongo.ObjectId[],
  { tag, remove }: { tag: string; remove?: boolean },
) {
  const tags = remove
    ? { $filter: { input: '$tags', cond: { $ne: ['$$this', { $literal: tag }] } } }
    : { $concatArrays: [{ $ifNull: ['$tags', []] }, { $literal: [tag] }] }
  const { modifiedCount } = await subscribers(payload).collection.updateMany(
    { _id: { $in: ids }, tags: remove ? tag : { $ne: tag } },
    [{ $set: { tags, updatedAt: now() } }],
  )
  return modifiedCount
}

/**
 * Runs no hooks, so it neither suppresses the addresses nor logs the deletion. Returns the number
 * deleted.
 */
export async function deleteSubscribers(payload: Payload, ids: string[]) {
  return (await subscribers(payload).deleteMany({ _id: { $in: ids } })).deletedCount
}

export async function saveImportedSubscribers(
  req: PayloadRequest,
  writes: mongo.AnyBulkWriteOperation[],
) {
  if (writes.length)
    await subscribers(req.payload).collection.bulkWrite(writes, await inSession(req))
}
