import { addDays, daysBetween, type Day } from '@/lib/base/day'
import type { Departure, Tour } from '@/payload-types'

type Dates = Pick<Departure, 'startDate' | 'endDate'>

/** The nights that a tour adds before its first day and after its last. */
export type Stay = Pick<NonNullable<Tour['stay']>, 'nightsBefore' | 'nightsAfter'> | undefined

export const nightsOf = ({ startDate, endDate }: Dates, stay: Stay) =>
  daysBetween(startDate, endDate) + (stay?.nightsBefore ?? 0) + (stay?.nightsAfter ?? 0)

/** A trip without an overnight stay is no package. */
export const isPackage = (dates: Dates, stay: Stay) => nightsOf(dates, stay) > 0

/**
 * The last day on which we may cancel a package for having too few travellers. Directive 2015/2302
 * asks for 20 days' notice on a trip of over six days, and for 7 on a shorter one. The departure
 * may promise more, and a one-day trip has only what it promises.
 */
export function lastDayToCancel(
  departure: Dates & Pick<Departure, 'minimumGroup' | 'minimumGroupDays'>,
  stay: Stay,
): Day | undefined {
  const { minimumGroup, minimumGroupDays, startDate } = departure
  if (!minimumGroup) return undefined
  const days = nightsOf(departure, stay) + 1
  const least = days === 1 ? 0 : (days > 6 ? 20 : 7) + (stay?.nightsBefore ?? 0)
  const notice = Math.max(least, minimumGroupDays ?? 0)
  return notice ? addDays(startDate, -notice) : undefined
}
