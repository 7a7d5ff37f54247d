import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'
import { extrasOnRow, travellerName, type ManifestRow } from '@/features/sales/bookings/manifest'
import { askedOn } from '@/features/sales/bookings/questions'
import type { DetailName } from '@/features/sales/bookings/traveller-details'
import { passportExpiresTooSoon, roomOf } from '@/features/sales/bookings/travellers'
import { describeRoom, roomPlanOf, roomWith, type RoomPlan } from '@/features/trips/rooms/plan'
import { count } from '@/lib/base/words'
import type { Departure } from '@/payload-types'
import { LinkButton } from '../panels/link-button'
import { PrintButton } from '../panels/print-button'
import { Table, text } from '../panels/table'

const lines = (...parts: ReactNode[]) =>
  parts.some(Boolean) &&
  text(parts.filter(Boolean).map((part, index) => <div key={index}>{part}</div>))

const missing = <span className="ct-muted">missing</span>

/** The room that they were given, or else what they booked or asked for. */
function room(plan: RoomPlan, { traveller, booking }: ManifestRow) {
  const given = roomWith(plan, traveller.id)
  if (given) return text(describeRoom(given, traveller.id))
  const wish = [traveller.roomType, traveller.roomSharing].filter(Boolean).join(', ')
  return lines(roomOf(booking, traveller.id) && 'Single room', wish && `Wish: ${wish}`)
}

export async function Manifest({ req, departure }: { req: PayloadRequest; departure: Departure }) {
  const plan = await roomPlanOf(req, departure.id)
  const rows = plan.guests.map(({ row }) => row)
  const { questions } = await askedOn(req, departure)
  const questionOn = (detail: DetailName) => questions.find(({ name }) => name === detail)

  /** No column for what the tour does not ask, unless someone has given it. */
  const column = (heading: string, detail: DetailName, warning?: (row: ManifestRow) => ReactNode) =>
    (questionOn(detail) || rows.some(({ traveller }) => traveller[detail])) && {
      [heading]: (row: ManifestRow) =>
        lines(row.traveller[detail] || (questionOn(detail)?.isRequired && missing), warning?.(row)),
    }
  const expiresSoon = ({ traveller }: ManifestRow) =>
    passportExpiresTooSoon(traveller, departure.endDate) && (
      <span className="ct-warning">Under 6 months</span>
    )

  return (
    <section className="ct-stack ct-printed">
      <h2>Manifest</h2>
      <p className="ct-muted">
        {departure.name} · {count(rows.length, 'traveller')}
      </p>
      <Table
        label="Manifest"
        rows={rows}
        stacks
        empty="Travellers appear here once their booking is confirmed."
        columns={{
          Name: (row) => text(travellerName(row)),
          ...column('Born', 'birthDate'),
          ...column('Nationality', 'nationality'),
          ...column('Passport number', 'passportNumber'),
          ...column('Passport expiry', 'passportExpiry', expiresSoon),
          ...column('Emergency contact', 'emergencyContact'),
          ...column('Insurance', 'insurance'),
          'Health and requests': ({ traveller, booking, isFirst }) =>
            lines(traveller.diet, traveller.medicalNotes, isFirst && booking.specialRequests),
          Room: (row) => room(plan, row),
          Extras: (row) => lines(...extrasOnRow(row)),
          Booking: ({ booking, isFirst }) => (
            <div>
              {booking.reference}
              <div>{isFirst && booking.phone}</div>
            </div>
          ),
        }}
      />
      {rows.length > 0 && (
        <div className="ct-row">
          <PrintButton label="Print the manifest" />
          <LinkButton
            download
            label="Export CSV"
            href={`/api/departures/${departure.id}/manifest`}
          />
        </div>
      )}
    </section>
  )
}
