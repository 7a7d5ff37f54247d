import type { PayloadRequest } from 'payload'
import { findBookableDeparture } from '@/features/catalog/departures/queries'
import { localDay } from '@/features/catalog/departures/rules'
import { seatsUnclaimed, without } from '@/features/catalog/seats/rules'
import { changeSeats, forDepartures, loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { audit } from '@/features/platform/audit/record'
import { calendarFile, mailBooker } from '@/features/sales/bookings/booking-mail'
import { receiptRows, tripOf } from '@/features/sales/bookings/describe'
import { balanceDayAfterChange } from '@/features/sales/bookings/rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { supersedeAttempts } from '@/features/sales/payments/store'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Departure } from '@/payload-types'
import { NO_REQUEST, refundProposal } from './cancellation-rules'
import { changeOnce } from './once'

/** What the same party costs on another departure. */
export const priceOn = (
  { groupSize, singleRooms, singleSupplementCents }: Booking,
  target: Pick<Departure, 'priceCents' | 'singleSupplementCents'>,
) =>
  target.priceCents * groupSize +
  (target.singleSupplementCents ?? singleSupplementCents ?? 0) * singleRooms

/**
 * Staff may override the booking deadline, the waiting list and "fully booked", but not the
 * capacity.
 */
export async function requireRoomOn(req: PayloadRequest, departureId: string, seats: number) {
  const departure = await findBookableDeparture(req, departureId)
  if (departure.endDate < localDay(departure, now()))
    throw fieldRefusal('departureId', 'This departure has ended.', 409)
  const free = seatsUnclaimed(await loadSeats(req, departureId), viewNow())
  if (free < seats)
    throw fieldRefusal(
      'departureId',
      `${departure.name} has ${count(free, 'free seat')}, and ${seats} are needed.`,
      409,
    )
  return departure
}

export async function moveTo(
  req: PayloadRequest,
  booking: Booking,
  departureId: string,
  { keepPrice, mail }: { keepPrice?: boolean; mail: 'bookingMoved' | 'departureCancelledMoved' },
) {
  const from = await tripOf(req, booking)
  const target = await requireRoomOn(req, departureId, booking.groupSize)
  const price = keepPrice
    ? {}
    : {
        priceCents: priceOn(booking, target),
        seatPriceCents: target.priceCents,
        singleSupplementCents: target.singleSupplementCents ?? booking.singleSupplementCents,
      }

  await changeSeats(req, idOf(booking.departure), (seats) => without(seats, booking.id))
  await supersedeAttempts(req, booking.id)
  let moved = await saveBooking(req, booking, {
    ...price,
    departure: departureId,
    balanceDueDate: balanceDayAfterChange(booking, target.startDate, localDay(target, now())),
    formerDates: null,
    resolution: null,
    cancellationRequest: NO_REQUEST,
    revision: booking.revision + 1,
  })
  if ((moved.dueCents ?? 0) < 0)
    moved = await saveBooking(req, moved, refundProposal(moved, -(moved.dueCents ?? 0)))

  const trip = await tripOf(req, moved)
  await audit(req, {
    action: 'move',
    summary: `Booking ${booking.reference} from ${from.title}, ${from.dates} to ${target.name}`,
    record: booking.id,
  })
  const values = {
    formerTour: from.title,
    formerDates: from.dates,
    receipt: await receiptRows(req, moved, trip),
  }
  await mailBooker(req, moved, mail, values, [calendarFile(moved, trip)])
  return moved
}

/** Moves seats and money in one step. The booking keeps its own policy. */
export async function move(
  req: PayloadRequest,
  id: unknown,
  { departureId, keepPrice, key }: { departureId: string; keepPrice?: boolean; key?: string },
) {
  const { departure } = await findOrRefuse(req, 'bookings', id)
  await forDepartures(req, [idOf(departure), departureId], () =>
    changeOnce(req, id, key, async (booking) => {
      if (booking.status !== 'confirmed')
        throw new Refusal(409, 'Only a confirmed booking can be moved.')
      if (booking.departure === departureId)
        throw fieldRefusal('departureId', 'The booking is already on this departure.', 409)
      await moveTo(req, booking, departureId, { keepPrice, mail: 'bookingMoved' })
    }),
  )
}
