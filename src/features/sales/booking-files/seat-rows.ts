import type { PayloadRequest } from 'payload'
import { seatsUnclaimed } from '@/features/catalog/seats/rules'
import { changeSeats, forDepartures, loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { insertImportedBookings } from '@/features/sales/bookings/store'
import { insertEntries } from '@/features/sales/ledger/store'
import type { Day } from '@/lib/base/day'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { Skipped } from '@/lib/tables/format'
import { forEachWithPauses } from '@/lib/tables/rows'
import { buildBooking } from './build-booking'
import { keysInUse } from './known-bookings'
import type { Wanted } from './plan-import'

/**
 * Gives one departure's free seats to its rows, in the file's order. As when staff enter a booking,
 * only the capacity counts. Another import or an edit may have come since the rows were planned.
 */
export async function seatRows(req: PayloadRequest, departureId: string, rows: Wanted[]) {
  const stored = await keysInUse(
    req,
    rows.map(({ keys }) => keys.row),
  )
  const { name, startDate, cancelledAt } = await findOrRefuse(req, 'departures', departureId)
  let free = seatsUnclaimed(await loadSeats(req, departureId), viewNow())
  const seated: Wanted[] = []
  const skipped: Skipped[] = []
  for (const wanted of rows.filter(({ keys }) => !stored.has(keys.row))) {
    const { row, travellers } = wanted.entry
    if (cancelledAt || startDate !== wanted.entry.startDate)
      skipped.push({ row, reason: `${name} was cancelled or moved during the import.` })
    else if (travellers > free)
      skipped.push({
        row,
        reason: `${name} has ${count(free, 'free seat')}, and the row needs ${travellers}.`,
      })
    else {
      seated.push(wanted)
      free -= travellers
    }
  }
  return { seated, skipped, unchanged: rows.length - seated.length - skipped.length }
}

/** Stores one departure's bookings, payments and seats in one transaction. It has 500 seats at most. */
export const storeRows = (req: PayloadRequest, departureId: string, rows: Wanted[], today: Day) =>
  forDepartures(req, [departureId], async () => {
    const result = await seatRows(req, departureId, rows)
    const built: ReturnType<typeof buildBooking>[] = []
    await forEachWithPauses(result.seated, (wanted) => built.push(buildBooking(req, wanted, today)))
    if (!built.length) return result
    await changeSeats(req, departureId, (seats) => ({
      ...seats,
      claims: [...seats.claims, ...built.map(({ claim }) => claim)],
    }))
    await insertImportedBookings(
      req,
      built.map(({ booking }) => booking),
    )
    await insertEntries(
      req,
      built.flatMap(({ payments }) => payments),
    )
    return result
  })
