import type { Payload } from 'payload'
import { saleState, seatsByKind } from '@/features/catalog/seats/rules'
import { seatMaps, viewNow } from '@/features/catalog/seats/seat-maps'
import { idOf } from '@/lib/cms/relation'
import type { Departure } from '@/payload-types'
import { formatDates } from './offer'
import { stateOf } from './states'

/** The tour's part of a departure's name. */
export function titleIn(departure: Departure) {
  const name = departure.name ?? 'Tour'
  const dates = `, ${formatDates(departure)}`
  return name.endsWith(dates) ? name.slice(0, -dates.length) : name
}

/** Each departure with its state and seats, in two queries however many there are. */
export async function summariesOf(payload: Payload, departures: Departure[]) {
  if (!departures.length) return []
  const maps = await seatMaps(payload)
    .find({ _id: { $in: departures.map(({ id }) => id) } })
    .toArray()
  const { docs: tours } = await payload.find({
    collection: 'tours',
    where: { id: { in: [...new Set(departures.map(({ tour }) => idOf(tour)))] } },
    select: { _status: true, isPrivateTrip: true },
    depth: 0,
    pagination: false,
  })
  const seatsOf = new Map(maps.map((map) => [map._id, map]))
  const view = viewNow()
  return departures.flatMap((departure) => {
    const seats = seatsOf.get(departure.id)
    if (!seats) return []
    const tour = tours.find(({ id }) => id === idOf(departure.tour))
    return {
      departure,
      title: titleIn(departure),
      state: stateOf(departure, tour, seats, view),
      isPrivateTrip: Boolean(tour?.isPrivateTrip),
      seatsLeft: saleState(seats, view).seatsLeft,
      ...seatsByKind(seats, view),
    }
  })
}

export type DepartureSummary = Awaited<ReturnType<typeof summariesOf>>[number]
