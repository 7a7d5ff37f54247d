import { addDays } from '@/lib/base/day'
import { dayIn, hourIn, startOfDayIn } from '@/lib/base/time-zone'
import type { Departure } from '@/payload-types'

export const DEFAULT_TIME_ZONE = 'Europe/Rome'

type Timing = Pick<Departure, 'startDate' | 'bookingDeadline' | 'timeZone'>

/** The date in the departure's time zone. */
export const localDay = (departure: Pick<Departure, 'timeZone'>, at: Date) =>
  dayIn(departure.timeZone || DEFAULT_TIME_ZONE, at)

/** The instant at which the next day begins in the departure's time zone. */
export const endOfLocalDay = (departure: Pick<Departure, 'timeZone'>, at: Date) =>
  startOfDayIn(departure.timeZone || DEFAULT_TIME_ZONE, addDays(localDay(departure, at), 1))

export const localHour = (departure: Pick<Departure, 'timeZone'>, at: Date) =>
  hourIn(departure.timeZone || DEFAULT_TIME_ZONE, at)

/** Sales end at 00:00 local time on the deadline, or else on the first day. */
export const salesEnd = (departure: Timing): Date =>
  startOfDayIn(
    departure.timeZone || DEFAULT_TIME_ZONE,
    departure.bookingDeadline || departure.startDate,
  )

function earlyPriceProblem(departure: Partial<Departure>): [string, string] | undefined {
  const { earlyPriceCents, earlyLastDay, priceCents, bookingFeeCents, startDate } = departure
  if (earlyPriceCents == null)
    return earlyLastDay
      ? ['earlyPriceCents', 'Enter the early price, or clear its last day.']
      : undefined
  if (!earlyLastDay)
    return ['earlyLastDay', 'Enter the last day of the early price, or clear that price.']
  if (priceCents && earlyPriceCents >= priceCents)
    return ['earlyPriceCents', 'The early price must be below the price.']
  if (bookingFeeCents && bookingFeeCents > earlyPriceCents)
    return ['earlyPriceCents', 'The early price cannot be less than the booking fee.']
  if (startDate && earlyLastDay >= startDate)
    return ['earlyLastDay', 'The early price must end before the first day.']
}

/** The first contradiction between a departure's fields, as a field and a message. */
export function findContradiction(departure: Partial<Departure>): [string, string] | undefined {
  const {
    startDate,
    endDate,
    bookingDeadline,
    capacity,
    minimumGroup,
    priceCents,
    bookingFeeCents,
  } = departure
  if (startDate && endDate && endDate < startDate) {
    return ['endDate', 'The last day cannot be before the first day.']
  }
  if (startDate && bookingDeadline && bookingDeadline > startDate) {
    return ['bookingDeadline', 'The booking deadline cannot be after the first day.']
  }
  if (capacity && minimumGroup && minimumGroup > capacity) {
    return ['minimumGroup', 'The minimum group cannot be larger than the number of seats.']
  }
  if (priceCents && priceCents > 0 && bookingFeeCents && bookingFeeCents > priceCents) {
    return ['bookingFeeCents', 'The booking fee cannot be more than the price.']
  }
  return earlyPriceProblem(departure)
}
