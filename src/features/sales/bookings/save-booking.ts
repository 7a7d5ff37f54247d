import type { PayloadRequest } from 'payload'
import {
  liveClaim,
  seatsUnclaimed,
  seatsWithinReach,
  withClaim,
  without,
} from '@/features/catalog/seats/rules'
import { changeSeats, forDepartures, loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { entriesOf } from '@/features/sales/ledger/entries'
import { outstandingRefunds, totalOf } from '@/features/sales/ledger/refunds'
import { dueCents, netPaidCents } from '@/features/sales/ledger/rules'
import { WRITE_CONFLICT } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { claimOf } from './rules'
import { closeUnpaidHolds } from './unpaid-holds'

/** Runs `work` in a transaction, on a freshly loaded booking, holding its departure's lock. */
export async function withBooking<T>(
  req: PayloadRequest,
  id: unknown,
  work: (booking: Booking) => Promise<T>,
): Promise<T> {
  const { departure } = await findOrRefuse(req, 'bookings', id)
  return forDepartures(req, [idOf(departure)], async () =>
    work(await findOrRefuse(req, 'bookings', id)),
  )
}

/** Whether the booking's seats are still held for it, or are on sale to any visitor. */
export async function canBeSeated(req: PayloadRequest, booking: Booking) {
  return (
    seatsWithinReach(await loadSeats(req, idOf(booking.departure)), booking.id, viewNow()) >=
    booking.groupSize
  )
}

/**
 * Updates the departure's seat map to match the booking. It never oversells, whatever the caller
 * has checked.
 */
export const placeOnSeatMap = (req: PayloadRequest, booking: Booking) =>
  changeSeats(req, idOf(booking.departure), (seats) => {
    const claim = claimOf(booking)
    const view = viewNow()
    const others = without(seats, booking.id)
    if (!claim) return others
    const placed = withClaim(seats, claim)
    const room = Math.max(
      liveClaim(seats, booking.id, view)?.seats ?? 0,
      seatsUnclaimed(others, view),
    )
    if (liveClaim(placed, booking.id, view) && claim.seats > room) {
      // Another transaction, with a later clock reading, gave the seats away. Reporting a write
      // conflict makes this transaction run again.
      throw Object.assign(new Error(`No seats for the booking ${booking.id}.`), {
        code: WRITE_CONFLICT,
      })
    }
    return placed
  })

async function totalsOf(req: PayloadRequest, booking: Booking) {
  const { id, priceCents, status, proposedRefundCents, keptCents } = booking
  const entries = await entriesOf(req, id)
  const refunds = await outstandingRefunds(req, id)
  const returningCents = (proposedRefundCents ?? 0) + totalOf(refunds)
  // Money that is kept as a cancellation charge, or is still to be refunded, does not count towards
  // the price.
  const due =
    dueCents(priceCents, entries) +
    (keptCents ?? 0) +
    returningCents -
    (booking.refundedAheadCents ?? 0)
  const goodwill = totalOf(refunds.filter(({ lowersPrice }) => lowersPrice))
  const owes = status !== 'cancelled' && status !== 'expired'
  return {
    paidCents: netPaidCents(entries),
    returningCents,
    // A goodwill refund never adds to what is due, but it does reduce an overpayment.
    dueCents: owes ? Math.max(due - goodwill, Math.min(0, due)) : 0,
  }
}

/**
 * The only way to change a booking's state. It also recalculates the totals from the ledger and
 * updates the seat map.
 */
export async function saveBooking(
  req: PayloadRequest,
  booking: Booking,
  changes: Partial<Booking> = {},
): Promise<Booking> {
  const totals = await totalsOf(req, { ...booking, ...changes })
  const saved = await req.payload.update({
    collection: 'bookings',
    id: booking.id,
    data: { ...changes, ...totals },
    depth: 0,
    req,
  })
  await placeOnSeatMap(req, saved)
  if (saved.status !== booking.status) await closeUnpaidHolds(req, saved)
  return saved
}
