import type { PayloadRequest } from 'payload'
import { localDay } from '@/features/catalog/departures/rules'
import { tripOf } from '@/features/sales/bookings/describe'
import { awaitsAnswer } from '@/features/sales/bookings/new-dates'
import { confirmedOn, type Sales } from '@/features/sales/bookings/queries'
import { longestNotice, promisedMinimum } from '@/features/sales/contracts/minimum-group'
import { now } from '@/lib/base/clock'
import { daysBetween, formatDay } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import type { Booking, Departure } from '@/payload-types'
import { bookingTasks, countdown, taskList, type Task } from './task-list'

/** Around the last day for cancelling. */
export const SHOWN_DAYS = { before: 30, after: 7 }

export async function smallGroups(
  req: PayloadRequest,
  departures: Departure[],
  sales: Map<string, Sales>,
) {
  const soldOn = ({ id }: Departure) => sales.get(id)?.travellers ?? 0
  const small = departures.filter((departure) => soldOn(departure) < (departure.minimumGroup ?? 0))
  const horizon = (await longestNotice(req, small)) + SHOWN_DAYS.before
  const tasks: Task[] = []
  for (const departure of small) {
    const sold = soldOn(departure)
    const today = localDay(departure, now())
    if (daysBetween(today, departure.startDate) > horizon) continue
    const promised = await promisedMinimum(req, departure)
    if (!promised || sold >= promised.minimumGroup || today >= departure.startDate) continue
    const { minimumGroup, decideBy, isInAll } = promised
    const caveat = isInAll ? '' : '. Some booked before it had a minimum.'
    const days = daysBetween(today, decideBy)
    if (days > SHOWN_DAYS.before || days < -SHOWN_DAYS.after) continue
    tasks.push({
      title: departure.name ?? '',
      detail: `${sold} of the ${minimumGroup} needed. To cancel it: ${countdown(today, decideBy)}${caveat}`,
      href: `/admin/departures/${departure.id}`,
    })
  }
  return taskList('Under the minimum group', tasks)
}

export async function unansweredDates(req: PayloadRequest, departureIds: string[]) {
  const silent: Booking[] = []
  for (const booking of await confirmedOn(req, departureIds, { answerBy: { exists: true } })) {
    if (!booking.answerBy) continue
    const trip = await tripOf(req, booking)
    const today = dayIn(trip.timeZone, now())
    // A change at short notice would otherwise reach this list only once the tour has begun.
    const isLastDay = daysBetween(today, trip.startDate) === 1
    if (awaitsAnswer(booking, trip) && (booking.answerBy < today || isLastDay)) silent.push(booking)
  }
  return bookingTasks(
    'No answer to new dates',
    silent,
    ({ answerBy }) => `Asked to answer by ${formatDay(answerBy ?? '')}. The booking stands.`,
  )
}
