import { getTimes } from 'suncalc'
import { hasPosition, type MaybePosition } from '@/features/catalog/maps/position'
import type { Day } from '@/lib/base/day'

type Span = [label: string, times: (Date | null)[]]

/** Sunrise, sunset and the golden hours at a place, in local time. What does not happen that day is left out. */
export function sunTimes(
  day: Day,
  place: MaybePosition,
  timeZone: string,
  withGoldenHours: boolean,
): [label: string, time: string][] {
  if (!hasPosition(place)) return []
  const { latitude, longitude } = place
  // Solar noon at that longitude gives the right day on either side of the date line.
  const noon = new Date(Date.parse(`${day}T12:00Z`) - (longitude / 15) * 3_600_000)
  const { sunrise, goldenHourEnd, goldenHour, sunset } = getTimes(noon, latitude, longitude)
  const golden: Span[] = [
    ['Morning golden hour', [sunrise, goldenHourEnd]],
    ['Evening golden hour', [goldenHour, sunset]],
  ]
  const spans: Span[] = [
    ['Sunrise', [sunrise]],
    ...(withGoldenHours ? golden : []),
    ['Sunset', [sunset]],
  ]
  const clock = (time: Date | null) =>
    time?.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' })
  return spans
    .filter(([, times]) => times.every(Boolean))
    .map(([label, times]) => [label, times.map(clock).join('–')])
}
