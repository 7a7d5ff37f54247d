import type { Types } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { modelOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

export const ERASED_TRIP = 'Erased private trip'

/** Leaves a record for its departure and the books to name, and none of its text or versions. */
export async function blankPrivateTrip(req: PayloadRequest, _id: Types.ObjectId) {
  const blank = { title: ERASED_TRIP, isPrivateTrip: true, _status: 'draft' }
  await modelOf(req.payload, 'tours').collection.updateOne(
    { _id },
    [{ $replaceWith: { ...blank, _id: '$_id', createdAt: '$createdAt', updatedAt: '$$NOW' } }],
    await inSession(req),
  )
  const versions = req.payload.db.connection.collection('_tours_versions')
  await versions.deleteMany({ parent: _id }, await inSession(req))
}
