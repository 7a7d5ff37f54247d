import type { UIFieldServerProps } from 'payload'
import { keepsSeats } from '@/features/sales/bookings/rules'
import { paymentMethods } from '@/features/sales/ledger/labels'
import { formerHoldersOf } from '@/features/sales/ledger/payers'
import { now } from '@/lib/base/clock'
import { channels } from '@/lib/base/traffic/channels'
import { sourceName } from '@/lib/base/traffic/sources'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking, DiscountCode } from '@/payload-types'
import { BookingDocuments } from '../documents/documents-panel'
import { MessageText } from '../messages/message-text'
import { Panel } from '../panels/panel'
import { PersonLink } from '../people/link'
import { KnownFacts, momentOf, recordLink } from '../records/parts'
import { PapersPanel } from './papers-panel'

const listed = (...parts: (string | null | undefined)[]) => parts.filter(Boolean).join(', ')

function Details({ booking, code }: { booking: Booking; code?: DiscountCode }) {
  const { source, channel, campaign } = booking.origin ?? {}
  const holdEnd = keepsSeats(booking, now()) ? 'Seats held until' : 'End of the hold'
  return (
    <Panel title="Details">
      <KnownFacts
        facts={{
          Booked: momentOf(booking.createdAt),
          'Sold on': momentOf(booking.soldAt),
          [holdEnd]: booking.status !== 'processing' && momentOf(booking.holdUntil),
          'Terms accepted': momentOf(booking.termsAcceptedAt),
          'Way of paying': booking.method && paymentMethods[booking.method],
          'Discount code': code && recordLink('discount-codes', code.id, code.code),
          'Entered by': booking.enteredBy,
          'Reason for the price': booking.priceReason,
          Inquiry:
            booking.inquiry && recordLink('inquiries', idOf(booking.inquiry), 'Open their inquiry'),
          'Booked from': listed(booking.city, booking.country),
          'Came from': source && listed(sourceName(source), channel && channels[channel]),
          Campaign: campaign,
        }}
      />
    </Panel>
  )
}

function FormerHolders({ booking }: { booking: Booking }) {
  const holders = formerHoldersOf(booking)
  if (!holders.length) return null
  return (
    <Panel title="Handed over by">
      <ul className="ct-party">
        {holders.map(({ id, name, email, phone, handedOverAt, notes }) => (
          <li key={id}>
            {name}
            <span className="ct-line ct-muted">{listed(email, phone)}</span>
            <span className="ct-line ct-muted">{momentOf(handedOverAt)}</span>
            {notes && <MessageText body={notes} files={[]} />}
          </li>
        ))}
      </ul>
      <p className="ct-muted">
        What they paid stays under their name, and a refund to a card goes to theirs.
      </p>
    </Panel>
  )
}

/** Heads the inputs for the booker's name, address and phone. */
export const BookerHeading = ({ id, data }: UIFieldServerProps) => (
  <div className="ct-row ct-booker">
    <h2>Booker</h2>
    {id && !data.isErased && <PersonLink id={id} />}
  </div>
)

/** Beside a booking: its papers, how it was sold, and who held it before. */
export async function BookingSidebar({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const booking = await findOrRefuse(req, 'bookings', id)
  const codeId = idOf(booking.discountCode)
  const discount =
    codeId &&
    (await req.payload.findByID({
      collection: 'discount-codes',
      id: codeId,
      depth: 0,
      disableErrors: true,
      req,
    }))
  return (
    <div className="ct-stack ct-booking ct-booking-side">
      <PapersPanel {...{ req, booking }} />
      <BookingDocuments {...{ req, booking }} />
      <Details booking={booking} code={discount || undefined} />
      <FormerHolders booking={booking} />
    </div>
  )
}
