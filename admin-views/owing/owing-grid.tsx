import type { PayloadRequest } from 'payload'
import { askedOn } from '@/features/sales/bookings/questions'
import { canBeReminded, owedOn, type Owed } from '@/features/trips/owing/queries'
import { formatDay } from '@/lib/base/day'
import type { Booking, Departure } from '@/payload-types'
import { bookingLink } from '../departures/booking-link'
import { ActionButton } from '../panels/action-button'
import './owing.css'

const Done = ({ children = 'Done' }) => <span className="ct-owing-done">✓ {children}</span>

function Money({ money, booking }: Owed) {
  if (!money) return <Done>Paid</Done>
  const note = money.isOnItsWay
    ? 'A payment is on its way'
    : booking.needsAttention && 'Marked for staff'
  return (
    <>
      <span className={money.isLate ? 'ct-owing-late' : undefined}>{money.words}</span>
      {note && <span className="ct-line ct-muted">{note}</span>}
    </>
  )
}

function Details({ ofBooking, travellers }: Owed) {
  const lacking = [{ id: '', name: 'The booking', details: ofBooking }, ...travellers].filter(
    ({ details }) => details.length,
  )
  if (!lacking.length) return <Done />
  return lacking.map(({ id, name, details }) => (
    <span key={id} className="ct-line">
      {name}: <span className="ct-muted">{details.join(', ')}</span>
    </span>
  ))
}

function Waiver({ travellers }: Owed) {
  const unsigned = travellers.filter(({ needsWaiver }) => needsWaiver)
  if (!unsigned.length) return <Done>Signed</Done>
  return unsigned.map(({ id, name }) => (
    <span key={id} className="ct-line">
      {name}
    </span>
  ))
}

function Remind({ id, rows, label }: { id: string; rows: Owed[]; label: string }) {
  return (
    <ActionButton
      label={label}
      path={`/api/departures/${id}/remind`}
      body={{ bookings: rows.map(({ booking }) => booking.id) }}
      question={
        <div className="ct-stack">
          <p>Each booker gets one mail, with their private link and this list:</p>
          <ul className="ct-owing-list" tabIndex={0} aria-label="Who is reminded of what">
            {rows.map(({ booking, asks }) => (
              <li key={booking.id}>
                <b>{booking.name}</b>
                {asks.map(([who, what], index) => (
                  <span key={index} className="ct-line">
                    {who}: {what}
                  </span>
                ))}
              </li>
            ))}
          </ul>
        </div>
      }
    />
  )
}

type Props = { req: PayloadRequest; departure: Departure; bookings: Booking[] }

export async function OwingGrid({ req, departure, bookings }: Props) {
  const asked = await askedOn(req, departure)
  const rows: Owed[] = []
  for (const booking of bookings.filter(({ status }) => status === 'confirmed'))
    rows.push(await owedOn(req, booking, departure, asked))
  if (!rows.length) return null
  const toRemind = rows.filter(canBeReminded)
  const hasWaiver = rows.some(({ hasWaiver }) => hasWaiver)
  const hasDetails = rows.some(({ isOver }) => !isOver)
  const headings = ['Booking', 'Money', hasDetails && 'Details', hasWaiver && 'Waiver', 'Reminder']
  return (
    <section className="ct-stack" aria-labelledby="owing">
      <h2 id="owing">Who still owes what</h2>
      <table className="ct-table ct-owing">
        <thead>
          <tr>
            {headings
              .filter((each) => each !== false)
              .map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.booking.id}>
              <td>
                <b>{row.booking.name}</b>
                <span className="ct-line">{bookingLink(row.booking)}</span>
              </td>
              <td data-label="Money">
                <Money {...row} />
              </td>
              {hasDetails && (
                <td data-label="Details">
                  <Details {...row} />
                </td>
              )}
              {hasWaiver && (
                <td data-label="Waiver">
                  <Waiver {...row} />
                </td>
              )}
              <td>
                {canBeReminded(row) && <Remind id={departure.id} rows={[row]} label="Remind" />}
                <span className="ct-line ct-muted">
                  {(row.asks.length > 0 && row.whyNot) ||
                    (row.isReminderUnsent && 'The last reminder was not sent') ||
                    (row.remindedOn && `Reminded on ${formatDay(row.remindedOn)}`)}
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="ct-row">
        {toRemind.length > 0 && <Remind id={departure.id} rows={toRemind} label="Remind them" />}
        <p className="ct-muted">A reminder asks for money only from 7 days before it is due.</p>
      </div>
    </section>
  )
}
