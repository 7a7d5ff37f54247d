import { Types } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { modelOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'
import type { Departure } from '@/payload-types'
import { departureName } from './complete-departure'

/** Removes all that staff typed on a departure, and names it after `title`. */
export async function blankDeparture(req: PayloadRequest, departure: Departure, title: string) {
  await modelOf(req.payload, 'departures').collection.updateOne(
    { _id: new Types.ObjectId(departure.id) },
    {
      $set: { name: departureName(departure, title) },
      $unset: { guide: 1, coordinator: 1, meetingPoint: 1 },
    },
    await inSession(req),
  )
}

/** Leaves `updatedAt` alone, since nobody has edited the departures. */
export async function renameDeparturesOf(req: PayloadRequest, tourId: string, title?: string) {
  const { collection } = modelOf(req.payload, 'departures')
  const options = await inSession(req)
  const departures = await collection.find({ tour: new Types.ObjectId(tourId) }, options).toArray()
  for (const departure of departures) {
    const name = departureName(departure, title)
    if (name !== departure.name)
      await collection.updateOne({ _id: departure._id }, { $set: { name } }, options)
  }
}
