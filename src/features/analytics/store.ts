import type { mongo } from 'mongoose'
import type { Payload, PayloadRequest } from 'payload'
import type { Day } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

const visits = (payload: Payload) => modelOf(payload, 'sessions')

/** Returns the visit's id if this call created it. */
export async function updateVisit(
  payload: Payload,
  sessionId: string,
  pipeline: object[],
  { upsert }: { upsert: boolean },
) {
  return (await visits(payload).collection.updateOne({ sessionId }, pipeline, { upsert }))
    .upsertedId
}

export async function deleteVisit(payload: Payload, _id: mongo.ObjectId) {
  await visits(payload).collection.deleteOne({ _id })
}

export async function deleteVisitsBefore(payload: Payload, day: Day) {
  await visits(payload).collection.deleteMany({ day: { $lt: day } })
}

type VisitorDetails = { email?: string; firstName?: string }

/** `tiedTo` lists every address and record of a visit: two people may use one browser. */
export async function tieConsentedVisit(
  req: PayloadRequest,
  sessionId: string,
  tiedTo: string[],
  details: VisitorDetails = {},
) {
  await visits(req.payload).updateOne(
    { sessionId, consented: true },
    { $set: details, $addToSet: { tiedTo: { $each: tiedTo } } },
    await inSession(req),
  )
}

/** For a record that passes to someone else. The visit stays tied to its visitor's address. */
export async function untieVisits(req: PayloadRequest, recordId: string) {
  await visits(req.payload).collection.updateMany(
    { tiedTo: recordId },
    { $pull: { tiedTo: recordId } },
    await inSession(req),
  )
}
