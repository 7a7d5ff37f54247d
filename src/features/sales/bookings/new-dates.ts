import type { Trip } from '@/features/catalog/departures/queries'
import { earlierOf } from '@/features/sales/statement/schedule'
import { now } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import type { Booking } from '@/payload-types'
import { isKnownToBooker } from './rules'

const DAYS_TO_ANSWER = 7

export const NO_QUESTION = { formerDates: null, answerBy: null }

/**
 * The changes that ask a booker about dates that we have changed, if there is still time to ask.
 * Someone who was given the old dates may have sent money for them, so they are asked once it comes.
 */
export function askAboutDates(booking: Booking, before: string, trip: Trip) {
  const formerDates = booking.formerDates ?? before
  if (formerDates === trip.dates) return NO_QUESTION
  const today = dayIn(trip.timeZone, now())
  const answerBy = earlierOf(addDays(today, DAYS_TO_ANSWER), addDays(trip.startDate, -1))
  const isAsked = (isKnownToBooker(booking) || booking.termsAcceptedAt) && answerBy >= today
  return { formerDates, answerBy: isAsked ? answerBy : null }
}

/** The time to answer starts with the confirmation. Whoever was not asked has paid for today's dates. */
export const questionOnConfirming = (booking: Booking, trip: Trip) =>
  booking.answerBy ? askAboutDates(booking, trip.dates, trip) : NO_QUESTION

/** The question stays open past its deadline, until the tour begins: silence is not consent. */
export const awaitsAnswer = (
  booking: Booking,
  { startDate, timeZone, isCancelled }: Trip,
  at = now(),
) =>
  Boolean(booking.answerBy) &&
  booking.status === 'confirmed' &&
  !booking.cancellationRequest?.at &&
  !isCancelled &&
  dayIn(timeZone, at) < startDate

/** The deadline for a mail, if it is to ask. */
export const questionIn = (booking: Booking, trip: Trip) => ({
  answerBy: awaitsAnswer(booking, trip) ? booking.answerBy : null,
})
