import type { Payload, PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import { keyedHash } from '@/lib/base/keyed-hash'
import { inSession, sessionOf } from '@/lib/db/transaction'

/** An address that must get no newsletter until its owner opts in again. It is kept only as a keyed hash. */
export type Suppression = {
  _id: string
  at: Date
  /** Staff deleted the subscriber, who may not have asked for it. */
  deletedAt?: Date
}

export const suppressions = (payload: Payload) =>
  payload.db.connection.collection<Suppression>('suppressions')

export const suppressionKey = (payload: Payload, email: string) =>
  keyedHash(payload, 'suppression', email)

export async function suppress(req: PayloadRequest, email: string, at = now()) {
  const filter = { _id: suppressionKey(req.payload, email) }
  await suppressions(req.payload).updateOne(
    filter,
    { $set: { at }, $unset: { deletedAt: 1 } },
    { upsert: true, session: await sessionOf(req) },
  )
}

export async function suppressedSince(
  req: PayloadRequest,
  email: string,
): Promise<Date | undefined> {
  const filter = { _id: suppressionKey(req.payload, email) }
  return (await suppressions(req.payload).findOne(filter, { session: await sessionOf(req) }))?.at
}

export async function liftSuppression(req: PayloadRequest, email: string) {
  await suppressions(req.payload).deleteOne(
    { _id: suppressionKey(req.payload, email) },
    { session: await sessionOf(req) },
  )
}

/**
 * Matches suppressions that only a deletion caused. A later opt-out changes `at`, and staff can
 * then no longer lift the suppression.
 */
export const suppressedByDeletion = {
  deletedAt: { $exists: true },
  $expr: { $eq: ['$at', '$deletedAt'] },
}

/** Leaves an earlier suppression of the address as it is. */
export async function suppressIfNew(
  req: PayloadRequest,
  email: string,
  times: Omit<Suppression, '_id'>,
) {
  await suppressions(req.payload).updateOne(
    { _id: suppressionKey(req.payload, email) },
    { $setOnInsert: times },
    { upsert: true, ...(await inSession(req)) },
  )
}

/** For staff who enter a deleted address again. An opt-out stays. */
export async function forgetDeletion(req: PayloadRequest, email: string) {
  await suppressions(req.payload).deleteOne(
    { _id: suppressionKey(req.payload, email), ...suppressedByDeletion },
    await inSession(req),
  )
}

/**
 * Lifts the suppressions of the deletion made at this time, apart from opt-outs. Returns the number
 * of addresses.
 */
export async function forgetDeletionsAt(req: PayloadRequest, at: Date) {
  const { deletedCount } = await suppressions(req.payload).deleteMany(
    { ...suppressedByDeletion, at },
    await inSession(req),
  )
  return deletedCount
}

export async function addSuppressions(req: PayloadRequest, added: Suppression[]) {
  if (added.length) await suppressions(req.payload).insertMany(added, await inSession(req))
}

export async function deleteSuppressions(req: PayloadRequest, keys: string[]) {
  if (keys.length)
    await suppressions(req.payload).deleteMany({ _id: { $in: keys } }, await inSession(req))
}

export async function replaceSuppression(payload: Payload, suppression: Suppression) {
  await suppressions(payload).replaceOne({ _id: suppression._id }, suppression, { upsert: true })
}
