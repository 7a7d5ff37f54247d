import type { Payload, PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import { keyedHash } from '@/lib/base/keyed-hash'
import { sessionOf } from '@/lib/db/transaction'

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
