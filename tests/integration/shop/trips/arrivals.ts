import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { manifestOf } from '@/features/sales/bookings/manifest'
import { flightsOf, namesOf } from '@/features/trips/arrivals/flights'
import { party } from '../../../support/on-the-trip'
import { asStaff, dayIn, newDeparture, newRequest } from '../../../support/shop'

const lands = (name: string, days: number, arrivalTime: string, arrivalFlight: string) => ({
  name,
  arrivalDate: dayIn(days),
  arrivalTime,
  arrivalFlight,
})

export function arrivals() {
  test('are sorted by day and time, grouped by flight, and flagged if the day does not fit', async () => {
    const departure = await newDeparture()
    await party(departure, [
      { name: 'Silent' },
      lands('Afternoon', 200, '14:05', 'TK 378'),
      lands('No time', 200, '', 'By train'),
      { name: 'No day', arrivalFlight: 'LH 2556' },
    ])
    await party(departure, [
      lands('Late', 201, '01:00', 'W6 1'),
      lands('Same flight', 200, '14:05', 'tk378'),
      lands('Dawn', 200, '04:10', 'LO 723'),
      lands('Eve', 199, '23:50', 'A9 652'),
    ])

    const { text } = await asStaff('GET', `/departures/${departure}/arrivals`)
    const listed: Record<string, string>[] = parse(text, { columns: true, bom: true })
    expect(listed.map(({ Name }) => Name).join(', ')).toBe(
      'Eve, Dawn, Afternoon, Same flight, No time, Late, No day, Silent',
    )
    const rows = await manifestOf(await newRequest(), departure)
    const { flights } = flightsOf(rows, 'arrival', { startDate: dayIn(200), endDate: dayIn(205) })
    expect(namesOf(flights[2].rows)).toBe('Afternoon, Same flight')
    expect(flights.flatMap(({ doubt }) => doubt ?? [])).toEqual(['1 day after the first day'])
    const moved = flightsOf(rows, 'arrival', { startDate: dayIn(230), endDate: dayIn(235) })
    expect(moved.flights[0].doubt).toBe('31 days before the first day')
  })
}
