import type { PayloadRequest } from 'payload'
import { databaseOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

/**
 * No index can keep a path unique across collections, or redirects free of loops. So a save that
 * checks either writes to a shared record, and of two that overlap, MongoDB refuses one.
 */
export async function lockPaths(req: PayloadRequest, _id: string) {
  await databaseOf(req.payload)
    .collection<{ _id: string; count: number }>('path-locks')
    .updateOne({ _id }, { $inc: { count: 1 } }, { upsert: true, ...(await inSession(req)) })
}
