import type { PayloadRequest } from 'payload'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { Blocks } from '@/features/platform/papers/components/blocks'
import { beforePaying } from '@/features/sales/bookings/contract'
import { tripOf } from '@/features/sales/bookings/describe'
import { awaitsAnswer } from '@/features/sales/bookings/new-dates'
import { bookingOfLink } from '@/features/sales/bookings/links'
import { askedOf } from '@/features/sales/bookings/questions'
import { fullRefundCents } from '@/features/sales/bookings/refund-rules'
import {
  firstPaymentDue,
  keepsSeats,
  stateAt,
  takesFirstPayment,
} from '@/features/sales/bookings/rules'
import { canBeSeated } from '@/features/sales/bookings/save-booking'
import { TourPlate } from '@/features/sales/checkout/components/tour-plate'
import { TripInformation } from '@/features/sales/contracts/components/trip-information'
import { canConfirmTransfer } from '@/features/sales/payments/confirm-transfer'
import { DocumentList } from '@/features/trips/documents/components/document-list'
import { documentsFor } from '@/features/trips/documents/queries'
import { takesDetails } from '@/features/trips/questions/answerer'
import { asHolder } from '@/features/trips/messages/queries'
import { now } from '@/lib/base/clock'
import { formatEuros } from '@/lib/base/money'
import { dayIn } from '@/lib/base/time-zone'
import { Link } from '@/ui/link'
import { PostButton } from '@/ui/post-button'
import { TaskPage } from '@/ui/task-page'
import { TrialBanner } from '@/ui/trial-banner'
import { extrasList } from '../extras-list'
import { itineraryOf } from '../itinerary'
import { canBeCancelled } from '../requests'
import { Extras } from './extras'
import { LinkRequest } from './forms'
import { messagesPart } from './messages-part'
import { NewDates } from './new-dates'
import { offlinePart } from './offline-part'
import { Papers } from './papers'
import { PartLinks, PartSections } from './parts'
import { Paying, PROCESSING } from './paying'
import { Cancelling, Itinerary, Receipt } from './sections'
import { hasTravellersPart, Travellers } from './travellers'

const states = {
  held: 'Your seats are held while you pay.',
  'awaiting-transfer': 'We will confirm your booking when your transfer arrives.',
  processing: PROCESSING,
  confirmed: 'Your booking is confirmed.',
  expired: 'Your seats are no longer held.',
  cancelled: 'This booking is cancelled.',
}

const UNDER_REVIEW = 'We have your payment, and will write to you once we have checked it.'

/** What the private link in a booking's mail opens. Without a working link, it offers to send one. */
export async function BookingPage({ req, token }: { req: PayloadRequest; token: string }) {
  const booking = await bookingOfLink(req, 'booking', token)
  if (!booking) {
    return (
      <TaskPage
        title={token ? 'This link does not work' : 'Find your booking'}
        intro={
          <p className="lead">We can mail a fresh link to the address that you booked with.</p>
        }
      >
        <LinkRequest />
      </TaskPage>
    )
  }

  const trip = await tripOf(req, booking)
  const state = stateAt(booking, now())
  const section = { req, booking, trip, token: encodeURIComponent(token) }
  const isHeldByStaff = booking.heldByStaff && keepsSeats(booking, now())
  const toConfirm =
    !isHeldByStaff && canConfirmTransfer(booking) && (await canBeSeated(req, booking))
  const isUnderReview =
    (state === 'held' || state === 'awaiting-transfer') && !firstPaymentDue(booking)
  const itinerary = state === 'confirmed' && (await itineraryOf(req, booking))
  const isOpen = state !== 'cancelled' && state !== 'expired'
  const extras = isOpen ? await extrasList(req, booking, trip) : []
  const isUnpaid = toConfirm || takesFirstPayment(booking, now())
  const toRead = isUnpaid ? await beforePaying(req, booking) : undefined
  // Someone who is about to make a transfer has read it all, and comes for the bank details.
  const readsFirst = state === 'held' && !toConfirm
  const paying = !toConfirm && (
    <Paying {...section} particulars={readsFirst ? toRead?.information.id : undefined} />
  )
  const documents = await documentsFor(req, booking)
  const asked = await askedOf(req, booking)
  const door = { api: 'my-booking', token: section.token } as const
  const parts = [
    await messagesPart({ ...section, door }, asHolder(booking)),
    (Boolean(booking.confirmedAt) || booking.invoicedCents != null) && {
      id: 'papers',
      label: 'Contract and invoices',
      body: <Papers {...section} />,
    },
    documents.length > 0 && {
      id: 'documents',
      label: 'Documents',
      body: (
        <DocumentList
          documents={documents}
          path={`/api/my-booking/document?token=${section.token}`}
        />
      ),
    },
    extras.length > 0 && {
      id: 'extras',
      label: 'Rooms and extras',
      body: <Extras token={section.token} extras={extras} />,
    },
    takesDetails(booking, trip) &&
      hasTravellersPart(booking, asked) && {
        id: 'travellers',
        label: 'Travellers',
        body: <Travellers {...section} asked={asked} />,
      },
    itinerary &&
      (itinerary.days.length + itinerary.notes.length > 0 || Boolean(itinerary.guide)) && {
        id: 'itinerary',
        label: 'Itinerary',
        body: <Itinerary {...itinerary} door={door} />,
      },
    offlinePart(req, booking, trip, token),
    isOpen &&
      !toRead && {
        id: 'cancel',
        label: 'If you cancel',
        body: <Cancelling {...section} canAsk={canBeCancelled(booking, trip)} />,
      },
  ].filter((part) => part !== false)
  const intro = (
    <>
      <p className="label">
        {trip.title}
        <br />
        {trip.dates}
      </p>
      <p className="lead">
        {toConfirm
          ? `Confirm, and we hold your seats for ${holdTimes.transfer.words} and show you our bank details.`
          : isUnderReview
            ? UNDER_REVIEW
            : states[state === 'held' && booking.holdsNoSeats ? 'expired' : state]}
      </p>
      {toConfirm && (
        <PostButton
          action={`/api/checkout/confirm-transfer?token=${section.token}`}
          label={`Confirm and pay ${formatEuros(firstPaymentDue(booking))} by transfer`}
          primary
        />
      )}
      {state === 'confirmed' && <TourPlate {...{ req, booking }} />}
      <PartLinks parts={parts} label="This booking">
        {readsFirst && toRead && (
          <a href="#pay" className="text-button">
            Go to the payment
          </a>
        )}
      </PartLinks>
    </>
  )
  return (
    <TaskPage title="Your booking" intro={intro}>
      <TrialBanner mode={booking.mode} />
      {awaitsAnswer(booking, trip) && (
        <NewDates
          token={section.token}
          dates={trip.dates}
          formerDates={booking.formerDates ?? ''}
          answerBy={booking.answerBy ?? ''}
          isLate={(booking.answerBy ?? '') < dayIn(trip.timeZone, now())}
          refundCents={fullRefundCents(booking)}
        />
      )}
      {booking.formerDates && !booking.answerBy && canBeCancelled(booking, trip) && (
        <p className="banner">
          We have changed the dates, which were {booking.formerDates}. If the new ones do not suit
          you, please <Link href="/contact">tell us</Link> before you cancel.
        </p>
      )}
      {!readsFirst && paying}
      <Receipt {...section} />
      {toRead && (
        <section className="stack no-print">
          <h2>Before you pay</h2>
          <Blocks blocks={toRead.scale} />
          <TripInformation {...toRead.information} />
        </section>
      )}
      {readsFirst && paying}
      <PartSections parts={parts} />
    </TaskPage>
  )
}
