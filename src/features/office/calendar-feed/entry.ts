import type { Day } from '@/lib/base/day'

/** Outside services store the feed, so an entry has no person's name and no amount of money. */
export type Entry = {
  /** The same for as long as the entry exists, so that a calendar moves it and does not add another. */
  id: string
  title: string
  detail: string
  path: string
  startDate: Day
  endDate: Day
  startTime?: string
  timeZone?: string
  isCancelled?: boolean
}

export const onDay = (day: Day) => ({ startDate: day, endDate: day })
