import type { PayloadRequest } from 'payload'
import { localDay } from '@/features/catalog/departures/rules'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { missingOn } from '@/features/sales/bookings/answers'
import { askedByDeparture, type Due } from '@/features/sales/bookings/questions'
import { remindedFrom } from '@/features/sales/reminders/schedule'
import { now } from '@/lib/base/clock'
import { daysBetween } from '@/lib/base/day'
import { count, withAnd } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Departure } from '@/payload-types'
import { bookingTasks } from './task-list'

const DAYS_BEFORE_REMINDER = 15

/** The bookings that lack a required answer or a signature, and will soon be reminded of it. */
export async function missingDetails(req: PayloadRequest, departures: Departure[]) {
  const asked = await askedByDeparture(req, departures)
  const askedOn = (id: string) => asked.get(id) ?? { questions: [] }
  const daysToGo = new Map(
    departures.map((each) => [each.id, daysBetween(localDay(each, now()), each.startDate)]),
  )
  const isSoon = ({ id }: Departure, due: Due) =>
    (daysToGo.get(id) ?? Infinity) <= remindedFrom(due) + DAYS_BEFORE_REMINDER
  const near = departures.filter((departure) => {
    const { questions, waiver } = askedOn(departure.id)
    const wanted = [
      ...questions.filter(({ isRequired }) => isRequired),
      ...(waiver ? [waiver] : []),
    ]
    return wanted.some((due) => isSoon(departure, due))
  })
  const { docs } = await req.payload.find({
    collection: 'bookings',
    where: {
      departure: { in: near.map(({ id }) => id) },
      status: { equals: 'confirmed' },
      ...countedWhere('bookings'),
    },
    // Payload's work on a record grows with its fields, and these are all that the rule reads.
    select: {
      name: true,
      reference: true,
      departure: true,
      lines: true,
      travellers: true,
      answers: true,
    },
    sort: 'createdAt',
    depth: 0,
    pagination: false,
  })
  const missing = (booking: Booking) => missingOn(booking, askedOn(idOf(booking.departure)))
  const bookings = near.flatMap((departure) =>
    (docs as Booking[]).filter(
      (booking) =>
        booking.departure === departure.id &&
        missing(booking).some((due) => isSoon(departure, due)),
    ),
  )
  return bookingTasks('Missing details', bookings, (booking) => {
    const who = new Set(missing(booking).map(({ travellerId }) => travellerId))
    const ofBooking = who.delete(undefined) ? ['questions for the booking'] : []
    return withAnd([...(who.size ? [count(who.size, 'traveller')] : []), ...ofBooking])
  })
}
