import type { CollectionAfterChangeHook, CollectionAfterDeleteHook, PayloadRequest } from 'payload'
import { seatMaps, setSaleTerms } from '@/features/seats/seat-maps'
import { sessionOf } from '@/lib/transaction'
import type { Departure } from '@/payload-types'
import { salesEnd } from './rules'

export const putOnSale = (req: PayloadRequest, departure: Departure) =>
  setSaleTerms(req, departure.id, {
    capacity: departure.capacity,
    fullyBooked: Boolean(departure.fullyBooked),
    salesEnd: salesEnd(departure),
  })

// `doc` may hold only the fields that the request selected.
export const updateSaleTerms: CollectionAfterChangeHook<Departure> = async ({ doc, req }) => {
  await putOnSale(
    req,
    await req.payload.findByID({ collection: 'departures', id: doc.id, depth: 0, req }),
  )
}

export const dropSeatMap: CollectionAfterDeleteHook = async ({ id, req }) => {
  await seatMaps(req.payload).deleteOne({ _id: String(id) }, { session: await sessionOf(req) })
}
