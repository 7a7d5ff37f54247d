import type { PayloadRequest, Where } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'

/** The bookings that match and count on this site, oldest first. */
export const bookingsWhere = async (req: PayloadRequest, where: Where) =>
  (
    await req.payload.find({
      collection: 'bookings',
      where: { and: [where, countedWhere('bookings')] },
      sort: 'createdAt',
      depth: 0,
      pagination: false,
      req,
    })
  ).docs

export const confirmedOn = (req: PayloadRequest, departureIds: string[]) =>
  bookingsWhere(req, { departure: { in: departureIds }, status: { equals: 'confirmed' } })
