import type { PayloadRequest } from 'payload'
import {
  liveClaim,
  seatsUnclaimed,
  seatsWithinReach,
  withClaim,
  without,
} from '@/features/catalog/seats/rules'
import { changeSeats, forDepartures, loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { linesToStayAboveZero } from '@/features/sales/statement/floor'
import { undoing, withLines } from '@/features/sales/statement/lines'
import { now } from '@/lib/base/clock'
import { WRITE_CONFLICT } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { alertsOf, alertSubject, alertText, withAlerts, type Alert } from './alerts'
import { invoiceCheck } from './billing'
import { mailStaffAbout } from './booking-mail'
import { claimOf, hasSeats } from './rules'
import { keepsItsCode, linesGoneToOthers } from './supplies'
import { revisionsOf, totalsOf } from './totals'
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

/** Whether the booking's seats are still held for it, or any visitor could have them at its price. */
export async function canBeSeated(req: PayloadRequest, booking: Booking) {
  const seats = await loadSeats(req, idOf(booking.departure))
  return (
    seatsWithinReach(seats, booking.id, viewNow()) >= booking.groupSize &&
    keepsItsCode(req, booking)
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

/** Extras and a code may have gone to others while the booking had no seats. The seats come first. */
async function withoutWhatIsGone(req: PayloadRequest, before: Booking, after: Booking) {
  const isConfirming = after.status === 'confirmed' && before.status !== 'confirmed'
  const regainsSeats = hasSeats(after, now()) && !hasSeats(before, now())
  const gone = isConfirming || regainsSeats ? await linesGoneToOthers(req, after) : []
  if (!gone.length) return undefined
  const alert: Alert = {
    code: 'gone-to-others',
    labels: [...new Set(gone.map(({ label }) => label))],
  }
  await mailStaffAbout(req, after, 'bookingAlert', {
    subject: alertSubject(alert),
    reason: alertText(alert),
  })
  const smaller = withLines(
    after,
    gone.map((line) => undoing(line)),
  )
  return {
    ...withLines(smaller, linesToStayAboveZero(after, smaller)),
    ...withAlerts([...alertsOf(after), alert]),
    // The payment that is under way still buys the seats.
    priceRevision: before.priceRevision,
  }
}

/** A traveller's request to cancel starts the time for its refund, however late staff act on it. */
const refundDate = (before: Booking, after: Booking) =>
  after.proposedRefundCents && !before.proposedRefundCents
    ? { refundOwedAt: before.cancellationRequest?.at ?? now().toISOString() }
    : undefined

/**
 * The only way to change a booking. It also works out the totals from the lines and the ledger, and
 * updates the seat map.
 */
export async function saveBooking(
  req: PayloadRequest,
  booking: Booking,
  changes: Partial<Booking> = {},
): Promise<Booking> {
  const gone = await withoutWhatIsGone(req, booking, { ...booking, ...changes })
  const changed = { ...booking, ...changes, ...gone }
  const totals = await totalsOf(req, changed)
  const after = { ...changed, ...totals }
  const saved = await req.payload.update({
    collection: 'bookings',
    id: booking.id,
    data: {
      ...changes,
      ...revisionsOf(booking, after),
      ...invoiceCheck(booking, after),
      ...refundDate(booking, after),
      ...gone,
      ...totals,
    },
    depth: 0,
    req,
  })
  await placeOnSeatMap(req, saved)
  if (saved.status !== booking.status) await closeUnpaidHolds(req, saved)
  return saved
}
