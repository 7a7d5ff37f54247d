import type { Payload, PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

const files = (payload: Payload) => modelOf(payload, 'files')

/** Always writes, so that it conflicts with a removal that is under way. */
export async function markClaimed(req: PayloadRequest, ids: string[]) {
  await files(req.payload).updateMany(
    { _id: { $in: ids } },
    { claimedAt: now(), $inc: { claims: 1 } },
    await inSession(req),
  )
}

export async function markRemoved(req: PayloadRequest, id: string) {
  await files(req.payload).updateOne({ _id: id }, { isRemoved: true }, await inSession(req))
}

export async function deleteFileRecord(payload: Payload, id: string) {
  await files(payload).deleteOne({ _id: id })
}
