import type { PayloadRequest } from 'payload'
import { extrasOf } from '@/features/catalog/extras/queries'
import { LABELS, standingOfKind } from '@/features/sales/statement/lines'
import type { Departure } from '@/payload-types'
import { bookingsWhere } from './queries'
import { withSeatsWhere } from './supplies'

type Count = { name: string; sold: number; held: number; stock?: number | null }

const ROOM = 'room'

/** How many single rooms and of each extra a departure's bookings have, even if no longer offered. */
export async function extraCounts(req: PayloadRequest, departure: Departure): Promise<Count[]> {
  const counts = new Map<string, Count>()
  const none = { sold: 0, held: 0 }
  if (departure.singleSupplementCents != null) counts.set(ROOM, { name: LABELS.room, ...none })
  for (const { id, name, stock } of await extrasOf(req, departure))
    counts.set(id, { name, stock, ...none })

  const where = { ...withSeatsWhere(), departure: { equals: departure.id } }
  for (const booking of await bookingsWhere(req, where))
    for (const { extra = ROOM, label } of standingOfKind(booking, 'room', 'extra')) {
      const count = counts.get(extra) ?? { name: label, ...none }
      count[booking.status === 'confirmed' ? 'sold' : 'held']++
      counts.set(extra, count)
    }
  return [...counts.values()]
}
