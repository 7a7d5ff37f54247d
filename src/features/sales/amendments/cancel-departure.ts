import type { PayloadRequest } from 'payload'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { forDepartures } from '@/features/catalog/seats/seat-maps'
import { audit } from '@/features/platform/audit/record'
import { queueMail } from '@/features/platform/mail/queue-mail'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { HOLDING } from '@/features/sales/bookings/rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { leaveSeatMap } from '@/features/sales/waiting-list/offers'
import { now } from '@/lib/base/clock'
import { fieldRefusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { requireRoomOn } from './move'
import type { Choices } from './schema'

export const REFUND = 'refund'

async function releaseWaitingParties(req: PayloadRequest, departureId: string) {
  const { title, dates } = await describeDeparture(req, departureId)
  const where = {
    ...countedWhere('waiting-list'),
    departure: { equals: departureId },
    status: { in: ['unconfirmed', 'waiting', 'offered'] },
  }
  for (const party of (
    await req.payload.find({ collection: 'waiting-list', where, depth: 0, pagination: false, req })
  ).docs) {
    await leaveSeatMap(req, party)
    await req.payload.update({
      collection: 'waiting-list',
      id: party.id,
      data: { status: 'lapsed', offerUntil: null },
      depth: 0,
      req,
    })
    await queueMail(req, { to: party.email, cause: party.id }, 'departureCancelledWaiting', {
      tour: title,
      dates,
    })
  }
}

/**
 * Closes the departure and stores the owner's choice on each booking: `refund`, or the id of the
 * departure to move to. A job then carries the choices out, so a restart loses none.
 */
export const cancelDeparture = (req: PayloadRequest, id: string, { choices, revisions }: Choices) =>
  forDepartures(req, [id], async () => {
    const departure = await findOrRefuse(req, 'departures', id)
    if (departure.cancelledAt) return
    const bookings = await bookingsWhere(req, {
      departure: { equals: id },
      status: { in: ['confirmed', ...HOLDING] },
    })
    const moving = new Map<string, number>()
    for (const booking of bookings) {
      const resolution = booking.status === 'confirmed' ? choices[booking.id] : REFUND
      if (!resolution || resolution === id)
        throw fieldRefusal(
          booking.id,
          `Choose a move or a refund for booking ${booking.reference}. If it is new, reload the page.`,
        )
      if ((revisions[booking.id] ?? booking.revision) !== booking.revision)
        throw fieldRefusal(
          booking.id,
          `Booking ${booking.reference} has changed since you looked, so nothing was done. Check it again.`,
          409,
        )
      if (resolution !== REFUND)
        moving.set(resolution, (moving.get(resolution) ?? 0) + booking.groupSize)
      await saveBooking(req, booking, { resolution, resolvedBy: req.user?.id })
    }
    for (const [target, seats] of moving) await requireRoomOn(req, target, seats)
    await releaseWaitingParties(req, id)
    await req.payload.update({
      collection: 'departures',
      id,
      data: { cancelledAt: now().toISOString() },
      depth: 0,
      req,
    })
    await audit(req, { action: 'cancel', summary: `Departure ${departure.name}`, record: id })
  })
