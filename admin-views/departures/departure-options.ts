import type { PayloadRequest } from 'payload'
import { comingDepartures } from '@/features/catalog/departures/queries'
import { seatsUnclaimed } from '@/features/catalog/seats/rules'
import { loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'

/** The coming departures that have a free seat, for staff to choose from. */
export async function departuresWithRoom(req: PayloadRequest) {
  const choices = []
  for (const departure of await comingDepartures(req))
    choices.push({
      ...departure,
      free: seatsUnclaimed(await loadSeats(req, departure.id), viewNow()),
    })
  return choices.filter(({ free }) => free > 0)
}
