import type { Payload } from 'payload'
import { balanceDueDay, bookingFeeCents, dueNowCents } from '@/features/policies/rules'
import { now } from '@/lib/clock'
import { addDays } from '@/lib/day'
import { loaded } from '@/lib/relation'
import { dayIn } from '@/lib/time-zone'
import type { Offer } from './offer'
import { localDay, salesEnd, saleState } from './rules'

/** The listed departures of published tours that have not ended yet, soonest first. */
export async function listOffers(payload: Payload): Promise<Offer[]> {
  const at = now()
  const { docs } = await payload.find({
    collection: 'departures',
    where: {
      unlisted: { not_equals: true },
      // A day of slack covers every time zone; each departure's own is applied below.
      endDate: { greater_than_equal: addDays(dayIn('UTC', at), -1) },
    },
    sort: ['startDate', 'createdAt'],
    depth: 1,
    populate: { tours: { slug: true, _status: true } },
    pagination: false,
  })
  return docs.flatMap((departure): Offer[] => {
    const [tour, policy] = [loaded(departure.tour), loaded(departure.policy)]
    const today = localDay(departure, at)
    if (tour?._status !== 'published' || !tour.slug || !policy || departure.endDate < today)
      return []
    return [
      {
        id: departure.id,
        tour: tour.slug,
        startDate: departure.startDate,
        endDate: departure.endDate,
        ...saleState(departure, at),
        priceCents: departure.priceCents,
        dueNowCents: dueNowCents(departure, policy, today),
        bookingFeeCents: bookingFeeCents(departure, policy),
        balanceDueDate: balanceDueDay(departure, policy),
        capacity: departure.capacity,
        minimumGroup: departure.minimumGroup ?? null,
        deadline: departure.bookingDeadline
          ? { day: departure.bookingDeadline, at: salesEnd(departure).toISOString() }
          : null,
        tourId: tour.id,
        policyId: policy.id,
      },
    ]
  })
}
