import type { PayloadRequest } from 'payload'
import {
  extrasOnRow,
  manifestOf,
  travellerName,
  type ManifestRow,
} from '@/features/sales/bookings/manifest'
import { passportExpiresTooSoon, roomOf } from '@/features/sales/bookings/travellers'
import { count } from '@/lib/base/words'
import type { Departure } from '@/payload-types'
import { LinkButton } from '../panels/link-button'
import { PrintButton } from '../panels/print-button'
import { Table, text } from '../panels/table'

const lines = (...parts: (string | false | 0 | null | undefined)[]) =>
  text(parts.filter(Boolean).map((part, index) => <div key={index}>{part}</div>))

const missing = <span className="ct-muted">missing</span>

const room = ({ traveller, booking }: ManifestRow) =>
  lines(roomOf(booking, traveller.id) && 'Single room', traveller.roomSharing)

export async function Manifest({ req, departure }: { req: PayloadRequest; departure: Departure }) {
  const rows = await manifestOf(req, departure.id)
  return (
    <section className="ct-stack ct-printed">
      <h2>Manifest</h2>
      <p className="ct-muted">
        {departure.name} · {count(rows.length, 'traveller')}
      </p>
      <Table
        label="Manifest"
        rows={rows}
        empty="Travellers appear here once their booking is confirmed."
        columns={{
          Name: (row) => text(travellerName(row)),
          Born: ({ traveller }) => traveller.birthDate || missing,
          Nationality: ({ traveller }) => text(traveller.nationality || missing),
          'Passport expiry': ({ traveller }) => (
            <>
              {traveller.passportExpiry || missing}
              {passportExpiresTooSoon(traveller, departure.endDate) && (
                <div className="ct-warning">Under 6 months</div>
              )}
            </>
          ),
          'Emergency contact': ({ traveller }) => text(traveller.emergencyContact || missing),
          Insurance: ({ traveller }) => text(traveller.insurance || missing),
          'Diet and requests': ({ traveller, booking, isFirst }) =>
            lines(traveller.diet, isFirst && booking.specialRequests),
          Room: room,
          Extras: (row) => lines(...extrasOnRow(row)),
          Booking: ({ booking, isFirst }) => (
            <>
              {booking.reference}
              <div>{isFirst && booking.phone}</div>
            </>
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
