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

/** The day that a calendar in that zone shows at an instant. */
export const dayIn = (timeZone: string, instant: Date): Day =>
  new TZDate(instant, timeZone).toISOString().slice(0, 10)

export const hourIn = (timeZone: string, instant: Date) => new TZDate(instant, timeZone).getHours()

/** The instant at which a day begins in that zone. */
export function startOfDayIn(timeZone: string, day: Day): Date {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number)
  return new Date(new TZDate(year, month - 1, date, timeZone).getTime())
}

/** 27 December 2026 at 14:30 (Tbilisi time) */
export function formatInstant(instant: Date, timeZone: string): string {
  const time = instant.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' })
  return `${formatDay(dayIn(timeZone, instant))} at ${time} (${timeZone.split('/').at(-1)?.replaceAll('_', ' ')} time)`
}
