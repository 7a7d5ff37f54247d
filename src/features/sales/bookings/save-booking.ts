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

/** Runs `work` in a transaction, on the booking as it is then, holding its departure's lock. */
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

/** Whether the booking's seats are still held for it, or can be had as any visitor would get them. */
export async function canBeSeated(req: PayloadRequest, booking: Booking) {
  return (
    seatsWithinReach(await loadSeats(req, idOf(booking.departure)), booking.id, viewNow()) >=
    booking.groupSize
  )
}

/** Makes the departure's seat map say what the booking says. Whatever the caller decided, it never oversells. */
export const placeOnSeatMap = (req: PayloadRequest, booking: Booking) =>
  changeSeats(req, idOf(booking.departure), (seats) => {
    const [claim, view] = [claimOf(booking), viewNow()]
    const others = without(seats, booking.id)
    if (!claim) return others
    const placed = withClaim(seats, claim)
    const room = Math.max(
      liveClaim(seats, booking.id, view)?.seats ?? 0,
      seatsUnclaimed(others, view),
    )
    if (liveClaim(placed, booking.id, view) && claim.seats > room) {
      // Another transaction's clock ran ahead of ours and gave the seats away: decide again.
      throw Object.assign(new Error(`No seats for the booking ${booking.id}.`), {
        code: WRITE_CONFLICT,
      })
    }
    return placed
  })

async function totalsOf(req: PayloadRequest, booking: Booking) {
  const { id, priceCents, status, proposedRefundCents, keptCents } = booking
  const [entries, refunds] = [await entriesOf(req, id), await outstandingRefunds(req, id)]
  const returningCents = (proposedRefundCents ?? 0) + totalOf(refunds)
  // Money that is kept as a cancellation charge, or has yet to go back, pays for nobody's seat.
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
    // Goodwill creates no debt, though it does give back an overpayment.
    dueCents: owes ? Math.max(due - goodwill, Math.min(0, due)) : 0,
  }
}

/** The one way to change a booking's state: its totals follow the ledger, and its seats follow it. */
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
