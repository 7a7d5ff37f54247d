import type { Payload, PayloadRequest, Where } from 'payload'
import {
  balanceDueDay,
  bookingFeeCents,
  dueNowCents,
  seatPriceOn,
} from '@/features/catalog/policies/rules'
import { saleState, seatsByKind, type Seats, type View } from '@/features/catalog/seats/rules'
import { seatMapsOf, viewNow } from '@/features/catalog/seats/seat-maps'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { now } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { fieldRefusal } from '@/lib/base/errors'
import { dayIn } from '@/lib/base/time-zone'
import { loaded } from '@/lib/cms/relation'
import type { Departure, Policy, Tour } from '@/payload-types'
import { PUBLISHING, withDraftContent } from './booked-tour'
import { formatDates, startTimeOf, type Availability, type Offer } from './offer'
import { lastDayToCancel } from './package-rules'
import { DEFAULT_TIME_ZONE, localDay, salesEnd } from './rules'

export type BookableDeparture = Departure & { tour: Tour; policy: Policy }

const withTourAndPolicy = {
  collection: 'departures',
  depth: 1,
  populate: {
    tours: {
      title: true,
      slug: true,
      places: true,
      stay: true,
      unlisted: true,
      isPrivateTrip: true,
      ...PUBLISHING,
    },
  },
} as const

/** An unlisted (private) departure can be booked even if its tour is not published. */
const isBookable = (departure: Departure): departure is BookableDeparture =>
  Boolean(
    !departure.cancelledAt &&
    loaded(departure.policy) &&
    loaded(departure.tour) &&
    (departure.unlisted || loaded(departure.tour)?._status === 'published'),
  )

const noSuchDeparture = () => fieldRefusal('departureId', 'This departure does not exist.')

export async function findBookableDeparture(req: PayloadRequest, id: string) {
  const departure = await req.payload.findByID({
    ...withTourAndPolicy,
    id,
    disableErrors: true,
    req,
  })
  if (!departure || !isBookable(departure)) throw noSuchDeparture()
  return departure
}

/** For visitors. A private trip is booked through its quote, or by staff. */
export async function findDepartureOnSale(req: PayloadRequest, id: string) {
  const departure = await findBookableDeparture(req, id)
  if (departure.tour.isPrivateTrip) throw noSuchDeparture()
  return departure
}

/** A departure's title and dates, for mail and private pages. */
export async function describeDeparture(req: PayloadRequest, id: string) {
  const departure = await req.payload.findByID({ ...withTourAndPolicy, id, req })
  const { tour, startDate, endDate, timeZone, cancelledAt } = departure
  const stored = loaded(tour)
  const { title = 'Tour', places, stay } = stored ? await withDraftContent(req.payload, stored) : {}
  return {
    title,
    places,
    path: stored?._status === 'published' ? `/${stored.slug}` : '/tours',
    startDate,
    endDate,
    startTime: startTimeOf(departure),
    dates: formatDates(departure),
    decideBy: lastDayToCancel(departure, stay),
    timeZone: timeZone || DEFAULT_TIME_ZONE,
    isCancelled: Boolean(cancelledAt),
  }
}

/** Every departure that has not ended and is not cancelled, soonest first. */
export async function comingDepartures(req: PayloadRequest) {
  const where = {
    cancelledAt: { exists: false },
    endDate: { greater_than_equal: addDays(dayIn('UTC', now()), -1) },
    ...countedWhere('departures'),
  }
  const { docs } = await req.payload.find({
    collection: 'departures',
    where,
    sort: 'startDate',
    depth: 0,
    pagination: false,
    req,
  })
  return docs.filter((departure) => departure.endDate >= localDay(departure, now()))
}

export type Trip = Awaited<ReturnType<typeof describeDeparture>>

export const listedDepartures: Where = { unlisted: { not_equals: true } }

/** The listed departures of one published tour, even if the tour is unlisted. */
export const offersOfTour = (payload: Payload, by: { id: string } | { slug: string }) =>
  listOffers(payload, {
    ...listedDepartures,
    ...('id' in by ? { tour: { equals: by.id } } : { 'tour.slug': { equals: by.slug } }),
  })

/** Those of `which` that visitors can book, soonest first. Some may have ended yesterday. */
export async function bookableDepartures(payload: Payload, which: Where) {
  const { docs } = await payload.find({
    ...withTourAndPolicy,
    // One extra day covers every time zone. `availabilityOf` applies each departure's own.
    where: { ...which, endDate: { greater_than_equal: addDays(dayIn('UTC', now()), -1) } },
    sort: ['startDate', 'createdAt'],
    pagination: false,
  })
  const bookable = await Promise.all(
    docs.filter(isBookable).map(async (departure) => ({
      ...departure,
      tour: await withDraftContent(payload, departure.tour),
    })),
  )
  return bookable.filter(({ tour }) => !tour.isPrivateTrip)
}

/** A departure's seats and prices at the time of `view`. Undefined once it has ended. */
export function availabilityOf(
  departure: BookableDeparture,
  seats: Seats,
  view: View,
): Availability | undefined {
  const { id, tour, policy, startDate, endDate, minimumGroup, earlyLastDay } = departure
  const today = localDay(departure, view.at)
  if (endDate < today) return undefined
  const priceCents = seatPriceOn(departure, today)
  return {
    ...{ id, tour: tour.slug ?? '', startDate, endDate },
    ...saleState(seats, view),
    priceCents,
    dueNowCents: dueNowCents({ ...departure, priceCents }, policy, today),
    toGuarantee: minimumGroup
      ? Math.max(0, minimumGroup - seatsByKind(seats, view).sold)
      : undefined,
    early:
      earlyLastDay && priceCents < departure.priceCents
        ? { until: earlyLastDay, laterPriceCents: departure.priceCents }
        : undefined,
  }
}

/**
 * The departures that have not ended, soonest first. Without `which`, those that anyone may be
 * shown: the listed departures of listed tours.
 */
export async function listOffers(payload: Payload, which?: Where): Promise<Offer[]> {
  const departures = await bookableDepartures(payload, which ?? listedDepartures)
  const maps = await seatMapsOf(
    payload,
    departures.map(({ id }) => id),
  )
  const view = viewNow()
  return departures.flatMap((departure): Offer[] => {
    const { id, tour, policy, capacity, bookingDeadline } = departure
    const seats = maps.get(id)
    const live = seats && availabilityOf(departure, seats, view)
    if (!live || (tour.unlisted && !which)) return []
    return [
      {
        ...live,
        capacity,
        tourId: tour.id,
        tourTitle: tour.title,
        policyId: policy.id,
        bookingFeeCents: bookingFeeCents({ ...departure, priceCents: live.priceCents }, policy),
        today: localDay(departure, view.at),
        isFeeFixed: departure.bookingFeeCents != null,
        instalments: policy.instalments ?? null,
        balanceDueDate: balanceDueDay(departure, policy),
        singleSupplementCents: departure.singleSupplementCents ?? null,
        minimumGroup: departure.minimumGroup ?? null,
        decideBy: lastDayToCancel(departure, tour.stay),
        startTime: startTimeOf(departure),
        isSample: Boolean(departure.isSample),
        unlisted: Boolean(departure.unlisted),
        isTourUnlisted: Boolean(tour.unlisted),
        deadline: bookingDeadline
          ? { day: bookingDeadline, at: salesEnd(departure).toISOString() }
          : null,
      },
    ]
  })
}
