import type { PayloadRequest, UIFieldServerProps } from 'payload'
import { formatSize } from '@/features/platform/files/limits'
import { formerHoldersOf, formerPayerOf } from '@/features/sales/ledger/payers'
import {
  documentsOfBooking,
  documentsOfDeparture,
  documentsWhere,
  sharedDocuments,
  type TripDocument,
} from '@/features/trips/documents/queries'
import { hasRole } from '@/lib/cms/access'
import { idOf } from '@/lib/cms/relation'
import type { Booking, Departure } from '@/payload-types'
import { ActionButton } from '../panels/action-button'
import { Panel } from '../panels/panel'
import { AddDocuments } from './add-documents'
import './documents.css'

const WHO = {
  tour: 'Every departure of this tour',
  departure: 'Everyone on this departure',
  booking: 'This booking only',
}

type ListProps = {
  documents: TripDocument[]
  whoGets?: (document: TripDocument) => string
  canRemove?: (document: TripDocument) => boolean
}

const List = ({
  documents,
  whoGets = (each) => WHO[each.for],
  canRemove = () => true,
}: ListProps) =>
  documents.length > 0 && (
    <ul className="ct-documents">
      {documents.map((document) => (
        <li key={document.id}>
          <span>
            <a href={`/api/files/${document.fileId}/download`}>{document.title}</a>
            <span className="ct-line ct-muted">
              {whoGets(document)} · {formatSize(document.bytes)}
            </span>
          </span>
          {canRemove(document) && (
            <ActionButton
              label="Remove"
              path={`/api/documents/${document.id}/remove`}
              question={`“${document.title}” is deleted (${whoGets(document).toLowerCase()}).`}
            />
          )}
        </li>
      ))}
    </ul>
  )

export async function TourDocuments({ id, req }: UIFieldServerProps) {
  if (!id || !hasRole(req.user, 'staff')) return null
  return (
    <Panel title="Documents">
      <p className="ct-muted">
        For the confirmed bookings of every departure, on their private page. They are never public,
        and need no publishing.
      </p>
      <List documents={await documentsWhere(req, { tour: { equals: id } })} />
      <AddDocuments places={[{ for: 'tour', id: String(id), label: WHO.tour }]} />
    </Panel>
  )
}

type DepartureProps = { req: PayloadRequest; departure: Departure }

export async function DepartureDocuments({ req, departure }: DepartureProps) {
  return (
    <Panel title="Documents">
      <p className="ct-muted">Confirmed bookings find these on their private page.</p>
      <List documents={await documentsOfDeparture(req, departure)} />
      <AddDocuments
        places={[
          { for: 'departure', id: departure.id, label: WHO.departure },
          { for: 'tour', id: idOf(departure.tour), label: WHO.tour },
        ]}
      />
    </Panel>
  )
}

export async function BookingDocuments({
  req,
  booking,
}: {
  req: PayloadRequest
  booking: Booking
}) {
  if (booking.isErased) return null
  const holder = formerHoldersOf(booking).length
  return (
    <Panel title="Documents">
      <p className="ct-muted">
        The booker finds these on their private page. One that you add here is kept as long as the
        booking.
      </p>
      <List
        documents={[
          ...(await documentsOfBooking(req, booking)),
          ...(await sharedDocuments(req, booking)),
        ]}
        whoGets={(each) =>
          formerPayerOf(booking, each) ? 'An earlier holder’s, now shown to nobody' : WHO[each.for]
        }
        canRemove={(each) => each.for === 'booking'}
      />
      <AddDocuments places={[{ for: 'booking', id: booking.id, holder, label: WHO.booking }]} />
    </Panel>
  )
}
