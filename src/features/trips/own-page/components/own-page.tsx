import type { PayloadRequest } from 'payload'
import { missingFrom, withDueDate } from '@/features/sales/bookings/answers'
import { tripOf } from '@/features/sales/bookings/describe'
import { askedOf } from '@/features/sales/bookings/questions'
import { knownName, passportExpiresTooSoon } from '@/features/sales/bookings/travellers'
import { TourPlate } from '@/features/sales/checkout/components/tour-plate'
import { DocumentList } from '@/features/trips/documents/components/document-list'
import { sharedDocuments } from '@/features/trips/documents/queries'
import { asTraveller } from '@/features/trips/messages/queries'
import { takesDetails } from '@/features/trips/questions/answerer'
import { sheetOf } from '@/features/trips/questions/sheets'
import { seatOfLink } from '@/features/trips/traveller-links/links'
import { messagesPart } from '@/features/trips/traveller-page/components/messages-part'
import { offlinePart } from '@/features/trips/traveller-page/components/offline-part'
import { PartLinks, PartSections } from '@/features/trips/traveller-page/components/parts'
import { QuestionsForm } from '@/features/trips/traveller-page/components/questions-form'
import { Itinerary } from '@/features/trips/traveller-page/components/sections'
import {
  PassportWarning,
  SAVE_IN_PARTS,
} from '@/features/trips/traveller-page/components/travellers'
import { WaiverToSign } from '@/features/trips/traveller-page/components/waiver'
import { itineraryOf } from '@/features/trips/traveller-page/itinerary'
import { signaturesOf } from '@/features/trips/waivers/signatures'
import { Link } from '@/ui/link'
import { PageHead } from '@/ui/section'
import { TaskPage } from '@/ui/task-page'
import { TrialBanner } from '@/ui/trial-banner'
import { Verbatim } from '@/ui/verbatim'
import { Share } from './share'

export const DeadEnd = ({
  title = 'This link does not work',
  text,
}: {
  title?: string
  text: string
}) => (
  <PageHead title={title}>
    <p className="lead">{text}</p>
    <div className="actions">
      <Link href="/contact" className="text-button">
        Write to us
      </Link>
    </div>
  </PageHead>
)

/** What a traveller's own link opens. It shows nothing of their companions, or of the booking's money. */
export async function OwnPage({ req, token }: { req: PayloadRequest; token: string }) {
  const seat = await seatOfLink(req, 'traveller', token)
  if (!seat)
    return <DeadEnd text="It may have been replaced. Ask whoever booked to send you a new one." />
  const { booking, traveller } = seat
  const trip = await tripOf(req, booking)
  if (booking.status !== 'confirmed' || trip.isCancelled)
    return (
      <DeadEnd
        title="This trip is cancelled"
        text={`${trip.title}, ${trip.dates}. Whoever booked gets our news about it.`}
      />
    )

  const door = { api: 'my-seat', token: encodeURIComponent(token) } as const
  const asked = takesDetails(booking, trip) ? await askedOf(req, booking) : { questions: [] }
  const { waiver } = asked
  const sheet = sheetOf(booking, asked, traveller)
  const missing = missingFrom(booking, asked, traveller)
  const itinerary = await itineraryOf(req, booking)
  const documents = await sharedDocuments(req, booking)
  const name = knownName(booking, traveller)
  const parts = [
    await messagesPart({ req, booking, trip, door }, asTraveller(booking, traveller)),
    sheet.questions.length > 0 && {
      id: 'details',
      label: 'Your details',
      body: (
        <>
          <p className="small">{SAVE_IN_PARTS} Whoever booked can see them too.</p>
          {passportExpiresTooSoon(traveller, trip.endDate) && (
            <PassportWarning>Your passport</PassportWarning>
          )}
          <QuestionsForm {...{ door, sheet }} />
        </>
      ),
    },
    waiver !== undefined && {
      id: 'waiver',
      label: 'Waiver',
      body: (
        <WaiverToSign
          {...{ ...seat, door, trip, waiver }}
          signatures={await signaturesOf(req, booking)}
        />
      ),
    },
    documents.length > 0 && {
      id: 'documents',
      label: 'Documents',
      body: (
        <DocumentList documents={documents} path={`/api/my-seat/document?token=${door.token}`} />
      ),
    },
    { id: 'share', label: 'Your share', body: <Share {...{ ...seat, req, door, trip }} /> },
    (itinerary.days.length + itinerary.notes.length > 0 || Boolean(itinerary.guide)) && {
      id: 'itinerary',
      label: 'Itinerary',
      body: <Itinerary {...itinerary} door={door} />,
    },
    offlinePart(req, booking, trip, token),
  ].filter((part) => part !== false)

  const intro = (
    <>
      <p className="label">
        {trip.title}
        <br />
        {trip.dates}
      </p>
      <p className="lead">
        {name ? (
          <>
            This page is for <Verbatim>{name}</Verbatim>.
          </>
        ) : (
          'This page is for you alone.'
        )}{' '}
        Your seat is confirmed, in booking <Verbatim>{booking.reference}</Verbatim>.
      </p>
      <TourPlate {...{ req, booking }} />
      <PartLinks parts={parts} label="Your trip" />
    </>
  )
  return (
    <TaskPage title="Your trip" intro={intro}>
      <TrialBanner mode={booking.mode} />
      {missing.length > 0 && (
        <p className="small still-needed no-print">
          <b>We still need</b> {missing.map(withDueDate).join(' · ')}
        </p>
      )}
      <PartSections parts={parts} />
    </TaskPage>
  )
}
