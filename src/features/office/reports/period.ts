import { addDays, daysBetween, type Day } from '@/lib/base/day'

/** Both days are included. */
export type Period = { from: Day; to: Day }

export const DEFAULT_DAYS = 30
const MAX_POINTS = 92

export const lastDays = (days: number, to: Day): Period => ({ from: addDays(to, 1 - days), to })

const lengthOf = ({ from, to }: Period) => daysBetween(from, to) + 1

export const periodBefore = (period: Period) => lastDays(lengthOf(period), addDays(period.from, -1))

export function halvesOf(period: Period): Period[] {
  const later = lastDays(Math.ceil(lengthOf(period) / 2), period.to)
  return later.from === period.from
    ? [period]
    : [{ from: period.from, to: addDays(later.from, -1) }, later]
}

/** One point of a chart: a day, or whole weeks if there would be too many days. */
export type Point = Period & { value: number }

export function toSeries(period: Period, days: { day: Day; value: number }[]): Point[] {
  const length = lengthOf(period)
  const step = length <= MAX_POINTS ? 1 : 7 * Math.ceil(length / (7 * MAX_POINTS))
  // Counted back from the last day, so that only the oldest point can be incomplete.
  const points = Array.from({ length: Math.ceil(length / step) }, (_, index) => {
    const { from, to } = lastDays(step, addDays(period.to, -index * step))
    return { from: from < period.from ? period.from : from, to, value: 0 }
  })
  for (const { day, value } of days) {
    const point = points[Math.floor(daysBetween(day, period.to) / step)]
    if (point) point.value += value
  }
  return points.reverse()
}
