import { Types } from 'mongoose'
import type { PayloadRequest, Where } from 'payload'
import { countedFilter, countedWhere } from '@/features/platform/trade-mode/rules'
import { aggregate } from '@/lib/db/model'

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

export const confirmedOn = (req: PayloadRequest, departureIds: string[], where: Where = {}) =>
  bookingsWhere(req, { departure: { in: departureIds }, status: { equals: 'confirmed' }, ...where })

/** The same bookings, as a filter for MongoDB. */
export const confirmedFilter = (departureIds: string[]) => ({
  departure: { $in: departureIds.map((id) => new Types.ObjectId(id)) },
  status: 'confirmed' as const,
  ...countedFilter('bookings'),
})

export type Sales = { travellers: number; paidCents: number; dueCents: number }

/** The sums of each departure's confirmed bookings, by its id. One that has none is left out. */
export async function salesOn({ payload }: PayloadRequest, departureIds: string[]) {
  const sums = await aggregate<Sales & { _id: Types.ObjectId }>(payload, 'bookings', [
    { $match: confirmedFilter(departureIds) },
    {
      $group: {
        _id: '$departure',
        travellers: { $sum: '$groupSize' },
        paidCents: { $sum: '$paidCents' },
        dueCents: { $sum: '$dueCents' },
      },
    },
  ])
  return new Map<string, Sales>(sums.map(({ _id, ...sales }) => [String(_id), sales]))
}
