import { DAY_MS } from './clock'

/** A calendar day as `YYYY-MM-DD`: the same day for every viewer and server. */
export type Day = string

const midnightUtc = (day: Day) => new Date(`${day}T00:00:00Z`)

export const isDay = (value: unknown): value is Day =>
  typeof value === 'string' &&
  /^\d{4}-\d{2}-\d{2}$/.test(value) &&
  midnightUtc(value).toJSON()?.startsWith(value) === true

export const addDays = (day: Day, days: number): Day =>
  new Date(midnightUtc(day).getTime() + days * DAY_MS).toISOString().slice(0, 10)

export const daysBetween = (from: Day, to: Day): number =>
  (midnightUtc(to).getTime() - midnightUtc(from).getTime()) / DAY_MS

// This avoids Intl, whose first use blocks a phone for about 100 ms while the page loads.
const MONTHS =
  'January February March April May June July August September October November December'.split(' ')
const monthOf = (day: Day) => MONTHS[Number(day.slice(5, 7)) - 1]

const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ')
export const weekdayOf = (day: Day) => WEEKDAYS[midnightUtc(day).getUTCDay()] ?? ''

/** 12 November 2027 */
export const formatDay = (day: Day) => `${formatDayAndMonth(day)} ${day.slice(0, 4)}`
/** 12 November */
export const formatDayAndMonth = (day: Day) => `${Number(day.slice(8))} ${monthOf(day)}`
/** November 2027 */
export const formatMonth = (day: Day) => `${monthOf(day)} ${day.slice(0, 4)}`

/** Names the month and year only once if both days share them: 12–17 November 2027. */
export function formatDayRange(from: Day, to: Day): string {
  if (from === to) return formatDay(to)
  if (from.slice(0, 7) === to.slice(0, 7)) return `${Number(from.slice(8))}–${formatDay(to)}`
  if (from.slice(0, 4) === to.slice(0, 4)) return `${formatDayAndMonth(from)} – ${formatDay(to)}`
  return `${formatDay(from)} – ${formatDay(to)}`
}

/** The same day of a later month, or that month's last day if it is shorter. */
export function addMonths(day: Day, months: number): Day {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number)
  const lastOfMonth = new Date(Date.UTC(year, month + months, 0))
  lastOfMonth.setUTCDate(Math.min(date, lastOfMonth.getUTCDate()))
  return lastOfMonth.toISOString().slice(0, 10)
}
