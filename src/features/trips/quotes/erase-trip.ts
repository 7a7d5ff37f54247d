// A private trip's title and itinerary may name its client. They are kept for as long as a quote or
// a booking that has not been erased needs them.
import { Types } from 'mongoose'
import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { blankDeparture } from '@/features/catalog/departures/store'
import { blankPrivateTrip, ERASED_TRIP } from '@/features/catalog/tours/store'
import { replaceSummaries } from '@/features/platform/audit/store'
import { deleteParticulars, particularsOfDepartures } from '@/features/sales/contracts/particulars'
import { deleteRecords } from '@/lib/cms/erase'
import { wholeRecords, type PersonalData } from '@/lib/cms/personal-data'
import { modelOf, untypedCollection } from '@/lib/db/model'
import { inSession, inTransaction } from '@/lib/db/transaction'
import { findTour } from './as-tour'

async function distinct(
  req: PayloadRequest,
  slug: 'tours' | 'departures' | 'quotes' | 'bookings' | 'contracts' | 'staff-messages',
  field: string,
  filter: object,
): Promise<Types.ObjectId[]> {
  return untypedCollection(req.payload, slug).distinct(field, filter, await inSession(req))
}

const notErased = { isErased: { $ne: true } }

/** The private trips that have their text still, with no quote or booking on them. */
async function emptyTrips(req: PayloadRequest) {
  const written = { isPrivateTrip: true, title: { $ne: ERASED_TRIP } }
  const trips = await distinct(req, 'tours', '_id', written)
  if (!trips.length) return []
  const departure = { $in: await distinct(req, 'departures', '_id', { tour: { $in: trips } }) }
  const used = [
    ...(await distinct(req, 'quotes', 'departure', { departure, proposal: { $exists: true } })),
    ...(await distinct(req, 'bookings', 'departure', { departure, ...notErased })),
  ]
  const kept = new Set(
    (await distinct(req, 'departures', 'tour', { _id: { $in: used } })).map(String),
  )
  return trips.filter((id) => !kept.has(String(id)))
}

/** A booking that has moved to another tour keeps the terms that it accepted with the trip. */
async function isStillAccepted(req: PayloadRequest, ids: string[]) {
  const particulars = { $in: ids }
  const contracted = await distinct(req, 'contracts', 'booking', { particulars })
  const $or = [{ particulars }, { _id: { $in: contracted } }]
  return (await distinct(req, 'bookings', '_id', { $or, ...notErased })).length > 0
}

async function eraseTrip(req: PayloadRequest, tour: Types.ObjectId) {
  const departures = await wholeRecords(req, 'departures', { tour: { equals: String(tour) } })
  const ids = departures.map(({ id }) => id)
  const particulars = await particularsOfDepartures(req, ids)
  if (await isStillAccepted(req, particulars)) return

  const departure = { $in: ids.map((id) => new Types.ObjectId(id)) }
  const messages = await distinct(req, 'staff-messages', '_id', { departure })
  await deleteRecords(req, 'message-copies', { message: { $in: messages } })
  await deleteRecords(req, 'staff-messages', { departure })
  await deleteRecords(req, 'documents', { $or: [{ tour }, { departure }] })
  await deleteParticulars(req, particulars)
  await replaceSummaries(req, [String(tour), ...ids], ERASED_TRIP)
  for (const each of departures) await blankDeparture(req, each, ERASED_TRIP)
  await blankPrivateTrip(req, tour)
}

async function eraseEmptyTrips(req: PayloadRequest) {
  for (const tour of await emptyTrips(req)) await eraseTrip(req, tour)
}

/** For what retention, a deleted inquiry or a restore has left. */
export async function eraseLeftTrips(payload: Payload) {
  const req = await createLocalReq({}, payload)
  await inTransaction(req, () => eraseEmptyTrips(req))
}

export const privateTrips: PersonalData = {
  label: 'Private trips',
  collection: 'tours',
  find: async (req, email) => {
    const _id = { $in: await modelOf(req.payload, 'bookings').distinct('departure', { email }) }
    const tours = await distinct(req, 'departures', 'tour', { _id })
    const trips = []
    for (const id of await distinct(req, 'tours', '_id', {
      _id: { $in: tours },
      isPrivateTrip: true,
    }))
      trips.push(await findTour(req, String(id)))
    return trips.flatMap((trip) => trip ?? [])
  },
  erase: async (req) => {
    await eraseEmptyTrips(req)
    return []
  },
}
