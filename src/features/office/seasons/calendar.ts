import { addDays, addMonths, daysBetween, type Day } from '@/lib/base/day'

type Trip = { departure: { startDate: Day; endDate: Day } }

/** The months of a year, each with its days and the trips in it. `from` and `to` count from 1. */
export function monthsOf<T extends Trip>(year: number, trips: T[]) {
  return Array.from({ length: 12 }, (_, month) => {
    const first = addMonths(`${year}-01-01`, month)
    const length = daysBetween(first, addMonths(first, 1))
    const rows = trips.flatMap((trip) => {
      const from = Math.max(1, daysBetween(first, trip.departure.startDate) + 1)
      const to = Math.min(length, daysBetween(first, trip.departure.endDate) + 1)
      return from <= to ? { ...trip, from, to } : []
    })
    return { first, days: Array.from({ length }, (_, day) => addDays(first, day)), rows }
  })
}
