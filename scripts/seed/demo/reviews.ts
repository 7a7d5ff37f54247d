import { createLocalReq, type Payload } from 'payload'
import { authorKey } from '@/features/trips/reviews/link'
import { DAYS_AFTER } from '@/features/trips/reviews/rules'
import { addDays } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { operatorDay } from '@/lib/env/operator-day'

const REVIEWS = [
  {
    stars: 5,
    text: 'We were at every building when the light was right, which I now know was no accident.\n\nA small group, long days, and nobody hurried me.',
  },
  {
    stars: 3,
    text: 'The buildings were all that I had hoped for. The drives were longer than I had understood, and twice we ate at ten at night.',
    answer: 'Thank you. You are right about the drives, and the itinerary now gives their hours.',
  },
  { stars: 5, text: 'Doors opened for us that I had only ever photographed from the street.' },
  { stars: 4, text: 'Well planned and generous with time. Bring a wider lens than you think.' },
  {
    stars: 5,
    text: 'I came alone and left with seven friends and far too many pictures of stairs.',
  },
  { stars: 4, text: 'Simple hotels, remarkable places. I would go again in another season.' },
]

/** Reviews from the latest demo bookings whose trips are over. The newest is left for Today. */
export async function addReviews(payload: Payload) {
  const req = await createLocalReq({}, payload)
  const departures = await modelOf(payload, 'departures')
    .collection.find({
      isDemo: true,
      endDate: { $lt: addDays(operatorDay(), -DAYS_AFTER.askFrom) },
    })
    .sort({ endDate: -1 })
    .toArray()
  const waiting = [...REVIEWS]
  for (const { _id, tour, endDate } of departures) {
    const bookings = await modelOf(payload, 'bookings')
      .collection.find({ departure: _id, mode: 'demo', status: 'confirmed' }, { limit: 3 })
      .toArray()
    for (const booking of bookings) {
      const isUnread = waiting.length === REVIEWS.length
      const review = waiting.shift()
      if (!review) return
      const writtenAt = `${addDays(endDate, DAYS_AFTER.askFrom)}T18:00:00.000Z`
      await payload.create({
        collection: 'reviews',
        data: {
          ...{ ...review, isUnread, tripEnd: endDate, createdAt: writtenAt },
          ...{ isPermitted: true, permissionAt: writtenAt, status: 'shown', mode: 'demo' },
          name: booking.name,
          authorKey: authorKey(req, booking.email ?? ''),
          booking: String(booking._id),
          tour: String(tour),
        },
        depth: 0,
      })
    }
  }
}
