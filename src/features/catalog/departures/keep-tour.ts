import type { CollectionBeforeChangeHook, PayloadRequest } from 'payload'
import { invalidField } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { Departure } from '@/payload-types'

async function refuseExtrasOfOldTour(req: PayloadRequest, id: string) {
  const where = { departure: { equals: id }, tour: { exists: true } }
  const { totalDocs } = await req.payload.count({ collection: 'extras', where, req })
  if (totalDocs)
    throw invalidField(
      'tour',
      `This departure has ${count(totalDocs, 'extra')} of its present tour. Clear the tour on each first.`,
    )
}

/**
 * Refuses to change the tour of a departure that has bookings or waiting parties of any status: an
 * expired booking can still be paid for, and a cancelled booking has a receipt. A booking that
 * arrives after this check causes a write conflict in `updateSaleTerms`.
 */
export const keepTourOnceChosen: CollectionBeforeChangeHook<Departure> = async ({
  data,
  operation,
  originalDoc,
  req,
}) => {
  if (operation !== 'update' || !originalDoc) return data
  if (!data.tour || idOf(data.tour) === idOf(originalDoc.tour)) return data
  const query = { where: { departure: { equals: originalDoc.id } }, req }
  const bookings = (await req.payload.count({ collection: 'bookings', ...query })).totalDocs
  const parties = (await req.payload.count({ collection: 'waiting-list', ...query })).totalDocs
  if (!bookings && !parties) {
    await refuseExtrasOfOldTour(req, originalDoc.id)
    return data
  }
  const people = [
    bookings && count(bookings, 'booking'),
    parties && count(parties, 'waiting party', 'waiting parties'),
  ]
  throw invalidField(
    'tour',
    `This departure has ${people.filter(Boolean).join(' and ')}, so its tour cannot change. Add a departure of the other tour, and move bookings there.`,
  )
}
