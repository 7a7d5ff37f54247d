import type { PayloadRequest } from 'payload'
import { missingOn } from '@/features/sales/bookings/answers'
import { askedOn } from '@/features/sales/bookings/questions'
import { promisedMinimum } from '@/features/sales/contracts/minimum-group'
import { statementOf, unpaidInstalments } from '@/features/sales/statement/statement'
import type { Day } from '@/lib/base/day'
import { groupBy, sumBy } from '@/lib/base/lists'
import { count } from '@/lib/base/words'
import type { Booking, Departure } from '@/payload-types'

type Deadline = { id: string; what: string; day: Day; detail: string }

export const seatsOf = (bookings: Booking[]) => sumBy(bookings, ({ groupSize }) => groupSize)

export const salesDeadlines = ({ bookingDeadline, earlyLastDay }: Departure) =>
  [
    {
      id: 'booking-deadline',
      what: 'Booking deadline',
      day: bookingDeadline,
      detail: 'Sales end as this day begins.',
    },
    {
      id: 'early-price',
      what: 'Early price ends',
      day: earlyLastDay,
      detail: 'The last day of the early price.',
    },
  ].filter((deadline): deadline is Deadline => Boolean(deadline.day))

/** One deadline for each day by which any booking still owes something. */
const owed = (id: string, what: string, daysOfEachBooking: Day[][]): Deadline[] =>
  [
    ...groupBy(
      daysOfEachBooking.flatMap((days) => [...new Set(days)]),
      (day) => day,
    ),
  ].map(([day, { length }]) => ({
    id: `${id}-${day}`,
    what,
    day,
    detail: `Still owed on ${count(length, 'booking')}.`,
  }))

async function groupDeadline(req: PayloadRequest, departure: Departure, sold: number) {
  const promised = sold < (departure.minimumGroup ?? 0) && (await promisedMinimum(req, departure))
  if (!promised || sold >= promised.minimumGroup) return []
  const deadline: Deadline = {
    id: 'minimum-group',
    what: 'Last day to cancel for too few',
    day: promised.decideBy,
    detail: `${sold} of the ${promised.minimumGroup} travellers needed have booked.`,
  }
  return [deadline]
}

/** Those that follow from who has booked, and what they have yet to pay or to fill in. */
export async function bookingDeadlines(
  req: PayloadRequest,
  departure: Departure,
  bookings: Booking[],
) {
  const asked = await askedOn(req, departure)
  const unpaid = bookings.map((booking) =>
    unpaidInstalments(statementOf(booking)).map(({ dueDate }) => dueDate),
  )
  const unanswered = bookings.map((booking) =>
    missingOn(booking, asked).flatMap(({ dueDate }) => dueDate ?? []),
  )
  return [
    ...owed('payments', 'Payments due', unpaid),
    ...owed('details', 'Travellers’ details due', unanswered),
    ...(await groupDeadline(req, departure, seatsOf(bookings))),
  ]
}
