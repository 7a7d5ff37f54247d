import { TZDate } from '@date-fns/tz'
import { formatDay, type Day } from './day'

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name })
    return true
  } catch {
    return false
  }
}

/** The calendar day in a time zone at an instant. */
export const dayIn = (timeZone: string, instant: Date): Day =>
  new TZDate(instant, timeZone).toISOString().slice(0, 10)

export const hourIn = (timeZone: string, instant: Date) => new TZDate(instant, timeZone).getHours()

/** The instant at which a day begins in that zone. */
export const startOfDayIn = (timeZone: string, day: Day) => instantAt(timeZone, day)

/** The local time in a time zone, as `2026-12-27T14:30`. */
export const clockTimeIn = (timeZone: string, instant: Date) =>
  new TZDate(instant, timeZone).toISOString().slice(0, 16)

export function instantAt(timeZone: string, clockTime: string): Date {
  const [year = 0, month = 1, date = 1, hour = 0, minute = 0] = clockTime.split(/\D/).map(Number)
  return new Date(new TZDate(year, month - 1, date, hour, minute, timeZone).getTime())
}

/** Names a time zone for people, such as "Tbilisi time". */
export const zoneName = (timeZone: string) =>
  timeZone === 'UTC' ? timeZone : `${timeZone.split('/').at(-1)?.replaceAll('_', ' ')} time`

/** 27 December 2026 at 14:30 (Tbilisi time) */
export function formatInstant(instant: Date, timeZone: string): string {
  const time = instant.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' })
  return `${formatDay(dayIn(timeZone, instant))} at ${time} (${zoneName(timeZone)})`
}

/** Reads a time of day as people type it (9:30, 9.30, 2 pm), and returns it as `14:00`. */
export function readTime(typed: unknown): string | undefined {
  const [, hours, minutes = '00', half] =
    /^(\d{1,2})(?:[:.h]([0-5]\d))? ?(?:([ap])m)?$/i.exec(String(typed).trim()) ?? []
  if (!hours || Number(hours) > (half ? 12 : 23)) return undefined
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours)
  return `${String(hour).padStart(2, '0')}:${minutes}`
}
