import type { PayloadRequest } from 'payload'
import { idOf } from '@/lib/cms/relation'
import type { Departure } from '@/payload-types'

/** The extras of a departure and of its tour, those that are no longer on sale included. */
export async function extrasOf(req: PayloadRequest, { id, tour }: Pick<Departure, 'id' | 'tour'>) {
  const { docs } = await req.payload.find({
    collection: 'extras',
    where: {
      or: [
        { departure: { equals: id } },
        { tour: { equals: idOf(tour) }, departure: { exists: false } },
      ],
    },
    sort: 'createdAt',
    depth: 0,
    pagination: false,
    req,
  })
  return docs
}

export const extrasOnSale = async (
  req: PayloadRequest,
  departure: Pick<Departure, 'id' | 'tour'>,
) => (await extrasOf(req, departure)).filter(({ onSale }) => onSale)
