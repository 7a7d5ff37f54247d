import type {
  CollectionAfterChangeHook,
  CollectionAfterDeleteHook,
  CollectionBeforeChangeHook,
  PayloadRequest,
} from 'payload'
import {
  deleteSeatMap,
  requireRoomForClaims,
  setSaleTerms,
} from '@/features/catalog/seats/seat-maps'
import type { Departure } from '@/payload-types'
import { salesEnd } from './rules'

export const putOnSale = (req: PayloadRequest, departure: Departure) =>
  setSaleTerms(req, departure.id, {
    capacity: departure.capacity,
    fullyBooked: Boolean(departure.fullyBooked),
    salesEnd: departure.cancelledAt ? new Date(0) : salesEnd(departure),
  })

/** Refuses a capacity below the seats already taken. */
export const keepSeatsTaken: CollectionBeforeChangeHook<Departure> = async ({
  data,
  operation,
  originalDoc,
  req,
}) => {
  if (
    operation === 'update' &&
    originalDoc &&
    data.capacity &&
    data.capacity < originalDoc.capacity
  )
    await requireRoomForClaims(req, originalDoc.id, data.capacity)
  return data
}

// The departure is read again, because `doc` may hold only the fields that the request selected.
export const updateSaleTerms: CollectionAfterChangeHook<Departure> = async ({ doc, req }) => {
  await putOnSale(
    req,
    await req.payload.findByID({ collection: 'departures', id: doc.id, depth: 0, req }),
  )
}

export const dropSeatMap: CollectionAfterDeleteHook = async ({ id, req }) => {
  await deleteSeatMap(req, String(id))
}
