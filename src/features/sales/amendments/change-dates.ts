import type { CollectionAfterChangeHook, CollectionBeforeChangeHook } from 'payload'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { audit } from '@/features/platform/audit/record'
import { button, facts, paragraph } from '@/features/platform/mail/letter'
import { calendarFile, mailBooker } from '@/features/sales/bookings/booking-mail'
import { bookingRows, receiptRows } from '@/features/sales/bookings/describe'
import { privateLink } from '@/features/sales/bookings/links'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { balanceDayAfterChange, HOLDING } from '@/features/sales/bookings/rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { now } from '@/lib/base/clock'
import { addDays, daysBetween, formatDayRange, isDay } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import type { Departure } from '@/payload-types'

/** The booking deadline keeps its distance from the first day, unless it was edited too. */
export const shiftDeadline: CollectionBeforeChangeHook<Departure> = ({
  data,
  originalDoc,
  operation,
}) => {
  const deadline = originalDoc?.bookingDeadline
  if (
    operation !== 'update' ||
    !deadline ||
    !isDay(data.startDate) ||
    (data.bookingDeadline !== undefined && data.bookingDeadline !== deadline)
  )
    return data
  return {
    ...data,
    bookingDeadline: addDays(deadline, daysBetween(originalDoc.startDate, data.startDate)),
  }
}

/** Moves each booking's balance date and tells its travellers, in the edit's own transaction. */
export const followNewDates: CollectionAfterChangeHook<Departure> = async ({
  doc: { id },
  previousDoc,
  operation,
  req,
}) => {
  if (operation !== 'update') return
  const trip = await describeDeparture(req, id)
  if (trip.startDate === previousDoc.startDate && trip.endDate === previousDoc.endDate) return
  const before = formatDayRange(previousDoc.startDate, previousDoc.endDate)
  await audit(req, {
    action: 'reschedule',
    summary: `${trip.title} from ${before} to ${trip.dates}`,
    record: id,
  })

  for (const stored of await bookingsWhere(req, {
    departure: { equals: id },
    status: { in: ['confirmed', ...HOLDING] },
  })) {
    const booked = stored.formerDates ?? before
    const booking = await saveBooking(req, stored, {
      formerDates: booked === trip.dates ? null : booked,
      balanceDueDate: balanceDayAfterChange(stored, trip.startDate, dayIn(trip.timeZone, now())),
    })
    if (booking.status === 'held' && !booking.enteredBy) continue
    await mailBooker(req, booking, {
      kind: 'booking-change',
      subject: 'The dates of your tour have changed',
      attachments: [calendarFile(booking, trip)],
      body: [
        paragraph(
          `It was ${before}, and is now ${trip.dates}. If the new dates do not suit you, please reply.`,
        ),
        facts([...bookingRows(booking, trip), ...(await receiptRows(req, booking, trip))]),
        button('View your booking', privateLink(req, booking)),
      ],
    })
  }
}
