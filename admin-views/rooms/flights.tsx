import type { ManifestRow } from '@/features/sales/bookings/manifest'
import { flightsOf, namesOf, type Direction } from '@/features/trips/arrivals/flights'
import { formatDay } from '@/lib/base/day'
import type { Departure } from '@/payload-types'
import { LinkButton } from '../panels/link-button'
import { Table, text } from '../panels/table'

type Props = { rows: ManifestRow[]; direction: Direction; departure: Departure }

const notGiven = <span className="ct-muted">not given</span>

export function Flights({ rows, direction, departure }: Props) {
  const { flights, unknown } = flightsOf(rows, direction, departure)
  const isArrival = direction === 'arrival'
  if (!isArrival && !flights.length) return null
  const title = isArrival ? 'Arrivals' : 'Flights home'
  return (
    <section className="ct-stack">
      <h2>{title}</h2>
      <Table
        label={title}
        rows={flights}
        stacks
        empty="Nobody has given a flight yet. To ask for them, add the flights to the tour’s questions."
        columns={{
          Day: ({ date, doubt }) => (
            <div>
              {date ? formatDay(date) : notGiven}
              {doubt && <div className="ct-warning">{doubt}</div>}
            </div>
          ),
          Time: ({ time }) => time || notGiven,
          Flight: ({ flight }) => text(flight || notGiven),
          Travellers: (flight) => text(namesOf(flight.rows)),
        }}
      />
      {flights.length > 0 && unknown.length > 0 && (
        <p className="ct-muted">Not known: {namesOf(unknown)}.</p>
      )}
      {flights.length > 0 && isArrival && (
        <div className="ct-row">
          <LinkButton
            download
            label="Export the arrivals"
            href={`/api/departures/${departure.id}/arrivals`}
          />
        </div>
      )}
    </section>
  )
}
