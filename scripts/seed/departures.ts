import { type Day, daysBetween } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import type { SampleRun } from './content/types'

export const FIRST_YEAR = 2025
const LEAD_DAYS = 120

const dayOf = (year: number, monthAndDay: string): Day => `${year}-${monthAndDay}`

/** The first year in which the run starts far enough ahead for a visitor to try booking it. */
export function nextRunYear(run: Pick<SampleRun, 'starts' | 'timeZone'>, at: Date): number {
  const today = dayIn(run.timeZone, at)
  let year = FIRST_YEAR + 1
  while (daysBetween(today, dayOf(year, run.starts)) < LEAD_DAYS) year++
  return year
}

export const departureIn = (year: number, { starts, ends, deadline, ...terms }: SampleRun) => ({
  ...terms,
  startDate: dayOf(year, starts),
  endDate: dayOf(year, ends),
  bookingDeadline: deadline && dayOf(year, deadline),
  isSample: true,
})
