import type { PayloadRequest } from 'payload'
import { formatDates, startTimeOf } from '@/features/catalog/departures/offer'
import { DEFAULT_TIME_ZONE } from '@/features/catalog/departures/rules'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { confirmedOn } from '@/features/sales/bookings/queries'
import { addDays } from '@/lib/base/day'
import { groupBy } from '@/lib/base/lists'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking, Departure, Tour } from '@/payload-types'
import { bookingDeadlines, salesDeadlines, seatsOf } from './departure-deadlines'
import { onDay, type Entry } from './entry'

const PAST_DAYS = 90

/** A private tour's title often names the client. */
const safeTitle = ({ title, unlisted, _status }: Tour, { isDemo }: Departure) =>
  (isDemo ? 'Demo: ' : '') + (unlisted || _status !== 'published' ? 'Private trip' : title)

async function entriesOf(
  req: PayloadRequest,
  departure: Departure,
  bookings: Booking[],
): Promise<Entry[]> {
  const tour = await findOrRefuse(req, 'tours', idOf(departure.tour))
  // A quote gets its departure when the client starts to pay, which they may never finish.
  if (tour.isPrivateTrip && !bookings.length) return []
  const { id, startDate, endDate, capacity, timeZone, cancelledAt } = departure
  const title = safeTitle(tour, departure)
  const path = `/admin/departures/${id}`
  const trip = {
    ...{ path, startDate, endDate, title },
    id: `departure-${id}`,
    startTime: startTimeOf(departure),
    timeZone: timeZone || DEFAULT_TIME_ZONE,
    detail: `${seatsOf(bookings)} of ${count(capacity, 'seat')} sold.`,
  }
  if (cancelledAt) return [{ ...trip, title: `Cancelled: ${title}`, isCancelled: true }]
  const deadlines = [
    ...(tour.isPrivateTrip ? [] : salesDeadlines(departure)),
    ...(await bookingDeadlines(req, departure, bookings)),
  ]
  return [
    trip,
    ...deadlines.map((deadline) => ({
      id: `${deadline.id}-${id}`,
      title: `${deadline.what}: ${title}, ${formatDates(departure)}`,
      detail: deadline.detail,
      path,
      ...onDay(deadline.day),
    })),
  ]
}

/** The coming and the recent departures, each with its deadlines. */
export async function departureEntries(req: PayloadRequest) {
  const { docs } = await req.payload.find({
    collection: 'departures',
    where: {
      endDate: { greater_than_equal: addDays(operatorDay(), -PAST_DAYS) },
      ...countedWhere('departures'),
    },
    sort: 'startDate',
    depth: 0,
    pagination: false,
    req,
  })
  const ids = docs.map(({ id }) => id)
  const bookings = groupBy(await confirmedOn(req, ids), ({ departure }) => idOf(departure))
  const entries: Entry[] = []
  for (const departure of docs)
    entries.push(...(await entriesOf(req, departure, bookings.get(departure.id) ?? [])))
  return entries
}
