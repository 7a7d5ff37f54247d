import type { mongo } from 'mongoose'
import type { Payload, PayloadRequest } from 'payload'
import type { Day } from '@/lib/base/day'
import { inBatches } from '@/lib/base/in-batches'
import { modelOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

const visits = (payload: Payload) => modelOf(payload, 'sessions')

type VisitUpdate = { sessionId: string; update: object[]; upsert: boolean }

/**
 * Returns the visit's id if this call created it. Updates in one batch run in any order, so wait
 * for one before making the next to the same visit.
 */
export const updateVisit = inBatches<VisitUpdate, mongo.ObjectId | undefined>(
  async (payload, updates) => {
    const { collection } = visits(payload)
    try {
      const { upsertedIds } = await collection.bulkWrite(
        updates.map(({ sessionId, ...how }) => ({ updateOne: { filter: { sessionId }, ...how } })),
        { ordered: false },
      )
      return updates.map((_, at) => upsertedIds[at])
    } catch (error) {
      // An update is safe to repeat. Sent alone, each gets its own outcome.
      const created = (error as Partial<mongo.MongoBulkWriteError>).result?.upsertedIds
      return updates.map(async ({ sessionId, update, upsert }, at) => {
        const { upsertedId } = await collection.updateOne({ sessionId }, update, { upsert })
        return upsertedId ?? created?.[at]
      })
    }
  },
)

export const hasVisit = inBatches<string, boolean>(async (payload, sessionIds) => {
  const found = await visits(payload).collection.distinct('sessionId', {
    sessionId: { $in: sessionIds },
  })
  return sessionIds.map((id) => found.includes(id))
})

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
