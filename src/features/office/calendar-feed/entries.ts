import type { PayloadRequest } from 'payload'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { confirmedOn } from '@/features/sales/bookings/queries'
import { promisedMinimum } from '@/features/sales/contracts/minimum-group'
import { statementOf, unpaidInstalments } from '@/features/sales/statement/statement'
import { addDays, type Day } from '@/lib/base/day'
import { groupBy, sumBy } from '@/lib/base/lists'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking, Departure } from '@/payload-types'

// Outside services store the feed, so an entry has no person's name and no amount of money.

export type Entry = {
  /** The same for as long as the entry exists, so that a calendar moves it and does not add another. */
  id: string
  title: string
  detail: string
  path: string
  startDate: Day
  endDate: Day
  startTime?: string
  timeZone?: string
  isCancelled?: boolean
}

const PAST_DAYS = 90

/** A private tour's title often names the client. */
async function safeTitle(req: PayloadRequest, departure: Departure) {
  const { title, unlisted, _status } = await findOrRefuse(req, 'tours', idOf(departure.tour))
  const name = unlisted || _status !== 'published' ? 'Private trip' : title
  return departure.isDemo ? `Demo: ${name}` : name
}

const seatsOf = (bookings: Booking[]) => sumBy(bookings, ({ groupSize }) => groupSize)

type Deadline = { id: string; what: string; day?: Day | null; detail: string }

async function deadlinesOf(req: PayloadRequest, departure: Departure, bookings: Booking[]) {
  const sold = seatsOf(bookings)
  const promised = sold < (departure.minimumGroup ?? 0) && (await promisedMinimum(req, departure))
  const unpaid = bookings.flatMap((booking) => unpaidInstalments(statementOf(booking)))
  const deadlines: Deadline[] = [
    {
      id: 'booking-deadline',
      what: 'Booking deadline',
      day: departure.bookingDeadline,
      detail: 'Sales end as this day begins.',
    },
    {
      id: 'early-price',
      what: 'Early price ends',
      day: departure.earlyLastDay,
      detail: 'The last day of the early price.',
    },
    ...[...groupBy(unpaid, ({ dueDate }) => dueDate)].map(([day, due]) => ({
      id: `payments-${day}`,
      what: 'Payments due',
      day,
      detail: `${count(due.length, 'booking has', 'bookings have')} yet to pay.`,
    })),
  ]
  if (promised && sold < promised.minimumGroup)
    deadlines.push({
      id: 'minimum-group',
      what: 'Last day to cancel for too few',
      day: promised.decideBy,
      detail: `${sold} of the ${promised.minimumGroup} travellers needed have booked.`,
    })
  return deadlines
}

async function entriesOf(req: PayloadRequest, departure: Departure, bookings: Booking[]) {
  const { startDate, endDate, startTime, timeZone, isCancelled, dates } = await describeDeparture(
    req,
    departure.id,
  )
  const title = await safeTitle(req, departure)
  const path = `/admin/departures/${departure.id}`
  const trip: Entry = {
    ...{ path, startDate, endDate, startTime, timeZone, isCancelled },
    id: `departure-${departure.id}`,
    title: isCancelled ? `Cancelled: ${title}` : title,
    detail: `${seatsOf(bookings)} of ${count(departure.capacity, 'seat')} sold.`,
  }
  const deadlines = isCancelled ? [] : await deadlinesOf(req, departure, bookings)
  return [
    trip,
    ...deadlines.flatMap(({ id, what, day, detail }): Entry[] =>
      day
        ? [
            {
              id: `${id}-${departure.id}`,
              title: `${what}: ${title}, ${dates}`,
              detail,
              path,
              startDate: day,
              endDate: day,
            },
          ]
        : [],
    ),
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
