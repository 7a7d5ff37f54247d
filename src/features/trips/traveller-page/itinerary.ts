import type { PayloadRequest } from 'payload'
import { withDraftContent } from '@/features/catalog/departures/booked-tour'
import { hasPosition } from '@/features/catalog/maps/position'
import { placeNamesOf, placesOf } from '@/features/catalog/tours/days'
import { tripOf } from '@/features/sales/bookings/describe'
import { addDays, formatDay } from '@/lib/base/day'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { sunTimes } from './sun-times'

/**
 * The booked tour day by day, with dates and sun times. A private trip's tour need not be
 * published.
 */
export async function itineraryOf(req: PayloadRequest, booking: Pick<Booking, 'departure'>) {
  const departure = await findOrRefuse(req, 'departures', idOf(booking.departure))
  const stored = await findOrRefuse(req, 'tours', idOf(departure.tour))
  const tour = await withDraftContent(req.payload, stored)
  const trip = await tripOf(req, booking)
  const { words } = await req.payload.findGlobal({ slug: 'site', depth: 0, req })
  const days = (tour.itinerary ?? []).map((day, index) => {
    const date = addDays(trip.startDate, index)
    return {
      day: date,
      label: `Day ${index + 1}`,
      date: formatDay(date),
      title: day.title || `Day ${index + 1}`,
      description: day.description,
      places: placeNamesOf(day).join(' · '),
      lodging: day.lodging,
      sun: sunTimes(
        date,
        placesOf(day).find(hasPosition) ?? {},
        trip.timeZone,
        Boolean(words?.goldenHours),
      ),
    }
  })
  const notes = [
    ['Where we meet', departure.meetingPoint],
    ['Your coordinator', departure.coordinator],
  ].filter((note): note is [string, string] => Boolean(note[1]))
  return { trip, days, notes, guide: departure.guide }
}
