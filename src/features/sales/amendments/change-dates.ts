import type { CollectionAfterChangeHook, CollectionBeforeChangeHook } from 'payload'
import { formatDates, startTimeOf } from '@/features/catalog/departures/offer'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { audit } from '@/features/platform/audit/record'
import { calendarFile, mailBooker } from '@/features/sales/bookings/booking-mail'
import { amendedContract } from '@/features/sales/bookings/contract'
import { receiptRows } from '@/features/sales/bookings/describe'
import { askAboutDates, questionIn } from '@/features/sales/bookings/new-dates'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { HOLDING, isKnownToBooker } from '@/features/sales/bookings/rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { now } from '@/lib/base/clock'
import { addDays, daysBetween, isDay } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import type { Departure } from '@/payload-types'
import { termsAfterChange } from './due-dates'

/** Moves the booking deadline by as many days as the start date, unless it was edited too. */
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

/** Moves each booking's due dates and asks its booker about the change, in the edit's own transaction. */
export const followNewDates: CollectionAfterChangeHook<Departure> = async ({
  doc: { id },
  previousDoc,
  operation,
  req,
}) => {
  if (operation !== 'update') return
  const trip = await describeDeparture(req, id)
  const isSameDays =
    trip.startDate === previousDoc.startDate && trip.endDate === previousDoc.endDate
  const before = formatDates(previousDoc)
  // Giving or clearing a start time changes nothing that was agreed.
  if (isSameDays && (before === trip.dates || !trip.startTime || !startTimeOf(previousDoc))) return
  const today = dayIn(trip.timeZone, now())
  await audit(req, {
    action: 'reschedule',
    summary: `${trip.title} from ${before} to ${trip.dates}`,
    record: id,
  })

  for (const stored of await bookingsWhere(req, {
    departure: { equals: id },
    status: { in: ['confirmed', 'expired', ...HOLDING] },
  })) {
    const booking = await saveBooking(req, stored, {
      ...askAboutDates(stored, before, trip),
      ...termsAfterChange(stored, {
        from: previousDoc.startDate,
        to: trip.startDate,
        today,
        isOurs: true,
      }),
    })
    // A lapsed booking follows only so that it has the right dates if it is renewed.
    if (booking.status === 'expired') continue
    if (booking.status === 'held' && !isKnownToBooker(booking)) continue
    const values = {
      formerDates: before,
      ...questionIn(booking, trip),
      receipt: await receiptRows(req, booking),
    }
    // Whoever is asked gets their new contract on accepting.
    const contract = booking.answerBy ? [] : await amendedContract(req, booking)
    await mailBooker(req, booking, 'datesChanged', values, [
      calendarFile(booking, trip),
      ...contract,
    ])
  }
}
