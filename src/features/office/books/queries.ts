import type { Payload, Where } from 'payload'
import { countedFilter, countedWhere } from '@/features/platform/trade-mode/rules'
import { modelOf } from '@/lib/db/model'
import type { Cost, Departure } from '@/payload-types'

/** The departures that count on this site, soonest first. */
export async function departuresWhere(payload: Payload, where: Where) {
  const { docs } = await payload.db.find<Departure>({
    collection: 'departures',
    where: { and: [where, countedWhere('departures')] },
    sort: ['startDate', 'id'],
    limit: 0,
    pagination: false,
  })
  return docs
}

export async function costsWhere(payload: Payload, where: Where) {
  const { docs } = await payload.db.find<Cost>({
    collection: 'costs',
    where: { and: [where, countedWhere('costs')] },
    sort: ['createdAt', 'id'],
    limit: 0,
    pagination: false,
  })
  return docs
}

/** The totals of every booking on these departures, in any state. */
export async function bookingsOn(payload: Payload, departures: { id: string }[]) {
  const bookings = await modelOf(payload, 'bookings')
    .find(
      { departure: { $in: departures.map(({ id }) => id) }, ...countedFilter('bookings') },
      {
        ...{ reference: 1, name: 1, departure: 1, status: 1, groupSize: 1 },
        ...{ paidCents: 1, returningCents: 1, dueCents: 1 },
      },
    )
    // Sorted by id alone, MongoDB would walk through every booking that the site has.
    .sort({ departure: 1, _id: 1 })
    .lean()
  return bookings.map(({ _id, reference, name, departure, status, groupSize, ...money }) => ({
    id: String(_id),
    departure: String(departure),
    ...{ reference, name, status, groupSize },
    paidCents: money.paidCents ?? 0,
    returningCents: money.returningCents ?? 0,
    dueCents: money.dueCents ?? 0,
  }))
}

export type BookingTotals = Awaited<ReturnType<typeof bookingsOn>>[number]

export const seatsSold = (bookings: BookingTotals[]) =>
  bookings.reduce((sum, each) => sum + (each.status === 'confirmed' ? each.groupSize : 0), 0)

export async function tourTitles(payload: Payload) {
  const tours = await modelOf(payload, 'tours').find({}, { title: 1 }).lean()
  return new Map(tours.map(({ _id, title }) => [String(_id), title ?? 'Untitled']))
}
