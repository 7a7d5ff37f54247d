import type { Payload } from 'payload'
import { groupBy } from '@/lib/base/lists'
import { operatorDay } from '@/lib/env/operator-day'
import { heldCents } from './margin-rules'
import { bookingsOn, departuresWhere } from './queries'

/**
 * Each booking that has money with us for a trip that has not ended, soonest trip first. A cancelled
 * departure never runs, so its money is held until it is refunded or moved.
 */
export async function moneyHeld(payload: Payload) {
  const departures = await departuresWhere(payload, {
    or: [{ endDate: { greater_than_equal: operatorDay() } }, { cancelledAt: { exists: true } }],
  })
  const bookings = groupBy(await bookingsOn(payload, departures), ({ departure }) => departure)
  return departures.flatMap(({ id, name, startDate }) =>
    (bookings.get(id) ?? [])
      .map((booking) => ({
        booking,
        departure: { id, name, startDate },
        month: startDate.slice(0, 7),
        amountCents: heldCents(booking),
      }))
      .filter(({ amountCents }) => amountCents),
  )
}
