// An accepted quote runs like any other trip: on a departure of a tour. Both are made for it alone.
import type { PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { idOf } from '@/lib/cms/relation'
import type { Quote, Tour } from '@/payload-types'
import { asTour, findTour } from './as-tour'
import { seatsCents } from './price'
import type { Proposal } from './schema'

/** What belongs to a tour's own record or page, or would promise what the quote does not. */
const NOT_LENT = [
  ...['id', 'createdAt', 'updatedAt', 'slug', 'publishedSlugs', 'meta', 'inquiry'],
  ...['story', 'facts', 'logistics', 'photographer', 'reviews'],
]

/** Its pictures, and what it asks of travellers. */
const lentBy = (tour: Tour | undefined): Partial<Tour> =>
  Object.fromEntries(Object.entries(tour ?? {}).filter(([name]) => !NOT_LENT.includes(name)))

/** Sales end when the quote expires, so a later payment finds no seats and is refunded. */
export async function createPrivateTrip(req: PayloadRequest, quote: Quote, proposal: Proposal) {
  const { startDate, endDate, timeZone, groupSize, cover } = proposal
  const tour = await req.payload.create({
    collection: 'tours',
    data: {
      ...lentBy(await findTour(req, proposal.tour)),
      ...asTour(proposal),
      ...(cover && { heroImage: cover }),
      isPrivateTrip: true,
      _status: 'draft',
    },
    draft: true,
    depth: 0,
    req,
  })
  return req.payload.create({
    collection: 'departures',
    data: {
      ...{ tour: tour.id, startDate, endDate, timeZone },
      capacity: groupSize,
      priceCents: Math.round(seatsCents(proposal) / groupSize),
      singleSupplementCents: proposal.singleSupplementCents,
      bookingDeadline: addDays(proposal.acceptBy, 1),
      policy: idOf(quote.policy),
      unlisted: true,
      isDemo: quote.mode === 'demo',
    },
    depth: 0,
    req,
  })
}

/** Takes the departure off the staff's lists, unless they have put another booking on it. */
export async function callOffPrivateTrip(req: PayloadRequest, quote: Quote) {
  const id = idOf(quote.departure)
  if (!id) return
  const where = { departure: { equals: id }, status: { not_in: ['cancelled', 'expired'] } }
  if ((await req.payload.count({ collection: 'bookings', where, req })).totalDocs) return
  const query = { collection: 'departures', id, depth: 0, req } as const
  const departure = await req.payload.findByID({ ...query, disableErrors: true })
  if (departure && !departure.cancelledAt)
    await req.payload.update({ ...query, data: { cancelledAt: now().toISOString() } })
}
