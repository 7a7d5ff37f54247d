import type { PayloadRequest } from 'payload'
import { localDay } from '@/features/catalog/departures/rules'
import { missingOn } from '@/features/sales/bookings/answers'
import { askedOnEach } from '@/features/sales/bookings/questions'
import { remindedFrom } from '@/features/sales/reminders/schedule'
import { now } from '@/lib/base/clock'
import { daysBetween } from '@/lib/base/day'
import { count, withAnd } from '@/lib/base/words'
import type { Booking, Departure } from '@/payload-types'
import { bookingTasks } from './task-list'

const DAYS_BEFORE_REMINDER = 15

/** The bookings that lack a required answer or a signature, and will soon be reminded of it. */
export async function missingDetails(
  req: PayloadRequest,
  departures: Departure[],
  bookingsOn: (departure: Departure) => Booking[],
) {
  const booked = departures.filter((departure) => bookingsOn(departure).length)
  const askedOf = await askedOnEach(req, booked)
  const missing = (booking: Booking) => missingOn(booking, askedOf(booking))
  const bookings = booked.flatMap((departure) => {
    const daysToGo = daysBetween(localDay(departure, now()), departure.startDate)
    return bookingsOn(departure).filter((booking) =>
      missing(booking).some((each) => daysToGo <= remindedFrom(each) + DAYS_BEFORE_REMINDER),
    )
  })
  return bookingTasks('Missing details', bookings, (booking) => {
    const who = new Set(missing(booking).map(({ travellerId }) => travellerId))
    const ofBooking = who.delete(undefined) ? ['questions for the booking'] : []
    return withAnd([...(who.size ? [count(who.size, 'traveller')] : []), ...ofBooking])
  })
}
