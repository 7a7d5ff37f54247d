import { travellerName, type ManifestRow } from '@/features/sales/bookings/manifest'
import { daysBetween } from '@/lib/base/day'
import { count } from '@/lib/base/words'
import type { Departure } from '@/payload-types'

export type Direction = 'arrival' | 'departure'

type Dates = Pick<Departure, 'startDate' | 'endDate'>

export type Flight = {
  date: string
  time: string
  flight: string
  /** Set if the day does not fit the trip, as after a move to other dates. */
  doubt?: string
  rows: ManifestRow[]
}

const USUAL_EXTRA_DAYS = 7

function doubtAbout(date: string, direction: Direction, { startDate, endDate }: Dates) {
  const isArrival = direction === 'arrival'
  const days = daysBetween(isArrival ? startDate : endDate, date)
  const extraDays = isArrival ? -days : days
  if (extraDays >= 0 && extraDays <= USUAL_EXTRA_DAYS) return undefined
  const side = days < 0 ? 'before' : 'after'
  return `${count(Math.abs(days), 'day')} ${side} the ${isArrival ? 'first' : 'last'} day`
}

/** Sorts after every day and time. */
const UNKNOWN = '~'

/**
 * The flights in or out, earliest first, each with its travellers. `unknown` are those who have
 * given none.
 */
export function flightsOf(rows: ManifestRow[], direction: Direction, dates: Dates) {
  const flights = new Map<string, Flight>()
  const unknown: ManifestRow[] = []
  for (const row of rows) {
    const date = row.traveller[`${direction}Date`] ?? ''
    const time = row.traveller[`${direction}Time`] ?? ''
    const flight = row.traveller[`${direction}Flight`] ?? ''
    if (!date && !time && !flight) {
      unknown.push(row)
      continue
    }
    const key = [date || UNKNOWN, time || UNKNOWN, flight.replace(/\s/g, '').toUpperCase()].join()
    const doubt = date ? doubtAbout(date, direction, dates) : undefined
    const known = flights.get(key) ?? { date, time, flight, doubt, rows: [] }
    known.rows.push(row)
    flights.set(key, known)
  }
  const inOrder = [...flights].sort(([a], [b]) => (a < b ? -1 : 1))
  return { flights: inOrder.map(([, flight]) => flight), unknown }
}

export const namesOf = (rows: ManifestRow[]) => rows.map(travellerName).join(', ')
