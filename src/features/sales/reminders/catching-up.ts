import { localDay } from '@/features/catalog/departures/rules'
import { now } from '@/lib/base/clock'
import { daysBetween } from '@/lib/base/day'
import type { Booking, Departure } from '@/payload-types'

const URGENT_DAYS_BEFORE = 2

/**
 * How many reminders a booking may get now. An imported one can have missed several before its
 * link was sent. It gets one for each day since then, until the tour is about to start.
 */
export function remindersAllowed({ linkSentAt, remindersSent }: Booking, departure: Departure) {
  const today = localDay(departure, now())
  if (!linkSentAt || daysBetween(today, departure.startDate) <= URGENT_DAYS_BEFORE) return Infinity
  const days = daysBetween(localDay(departure, new Date(linkSentAt)), today)
  return Math.max(0, days - (remindersSent?.length ?? 0))
}
