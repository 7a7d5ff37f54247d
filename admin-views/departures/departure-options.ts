import type { PayloadRequest } from 'payload'
import { comingDepartures } from '@/features/catalog/departures/queries'
import { localDay } from '@/features/catalog/departures/rules'
import { seatPriceOn } from '@/features/catalog/policies/rules'
import { seatsUnclaimed } from '@/features/catalog/seats/rules'
import { seatMaps, viewNow } from '@/features/catalog/seats/seat-maps'
import { now } from '@/lib/base/clock'
import { formatEuros } from '@/lib/base/money'
import type { Departure } from '@/payload-types'

/** The coming departures that have a free seat, for staff to choose from. */
export async function departuresWithRoom(req: PayloadRequest) {
  const departures = await comingDepartures(req)
  const maps = await seatMaps(req.payload)
    .find({ _id: { $in: departures.map(({ id }) => id) } })
    .toArray()
  const view = viewNow()
  const free = new Map(maps.map((seats) => [seats._id, seatsUnclaimed(seats, view)]))
  return departures
    .map((departure) => ({ ...departure, free: free.get(departure.id) ?? 0 }))
    .filter(({ free }) => free > 0)
}

export function departureOption(departure: Departure & { free: number }) {
  const price = formatEuros(seatPriceOn(departure, localDay(departure, now())))
  return { value: departure.id, label: `${departure.name} (${price}, ${departure.free} free)` }
}
