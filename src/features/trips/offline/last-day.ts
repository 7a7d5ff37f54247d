import { DEFAULT_TIME_ZONE } from '@/features/catalog/departures/rules'
import { now } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { startOfDayIn } from '@/lib/base/time-zone'
import type { Departure } from '@/payload-types'

type Timing = Pick<Departure, 'endDate' | 'timeZone'>

/** Enough for late flights home, and for a bag that was left at the hotel. */
const DAYS_AFTER_TRIP = 3

/** The last day on which a guide's link, or an offline copy, works. */
export const lastDayOfUse = ({ endDate }: Timing) => addDays(endDate, DAYS_AFTER_TRIP)

export const endOfUse = (trip: Timing) =>
  startOfDayIn(trip.timeZone || DEFAULT_TIME_ZONE, addDays(lastDayOfUse(trip), 1))

export const isPastUse = (trip: Timing) => now() >= endOfUse(trip)
