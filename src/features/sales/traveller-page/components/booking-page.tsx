import type { PayloadRequest } from 'payload'
import { Fragment } from 'react'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { tripOf } from '@/features/sales/bookings/describe'
import { bookingOfLink, confirmationPath } from '@/features/sales/bookings/links'
import { firstPaymentDue, stateAt, takesFirstPayment } from '@/features/sales/bookings/rules'
import { canBeSeated } from '@/features/sales/bookings/save-booking'
import { TourPlate } from '@/features/sales/checkout/components/tour-plate'
import { attemptsOf } from '@/features/sales/payments/attempts'
import { canConfirmTransfer } from '@/features/sales/payments/confirm-transfer'
import { paymentMethods } from '@/features/sales/payments/methods'
import { hasBalanceToPay } from '@/features/sales/payments/start-payment'
import { transferRows } from '@/features/sales/payments/transfer-rows'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { dayIn, formatInstant } from '@/lib/base/time-zone'
import { Link, OutsideLink } from '@/ui/link'
import { PostButton } from '@/ui/post-button'
import { Rows, verbatimRow } from '@/ui/rows'
import { TaskPage } from '@/ui/task-page'
import { TrialBanner } from '@/ui/trial-banner'
import { itineraryOf } from '../itinerary'
import { canBeCancelled } from '../requests'
import { takesDetails } from '../save-traveller'
import { LinkRequest } from './forms'
import { PayByLink } from './pay-by-link'
import { Cancelling, Itinerary, Receipt, Travellers, type SectionProps } from './sections'

const states = {
  held: 'Your seats are held while you pay.',
  'awaiting-transfer': 'We will confirm your booking when your transfer arrives.',
  processing: 'Your payment is being processed. We will mail you when it is through.',
  confirmed: 'Your booking is confirmed.',
  expired: 'Your seats are no longer held.',
  cancelled: 'This booking is cancelled.',
}

const UNDER_REVIEW = 'We have your payment, and will write to you once we have checked it.'

async function Paying({ req, booking, trip, token }: SectionProps) {
  const attempts = await attemptsOf(req, booking.id)
  const isBalance = hasBalanceToPay(booking, attempts)
  if (booking.status === 'confirmed' && attempts.some(({ status }) => status === 'processing'))
    return <p className="banner">{states.processing}</p>
  if (!isBalance && !takesFirstPayment(booking, now())) return null

  const amountCents = isBalance ? (booking.dueCents ?? 0) : firstPaymentDue(booking)
  const methods = await paymentMethods(req.payload)
  const bank = (
    <Fragment key="bank">
      <Rows rows={(await transferRows(req, booking)).map(verbatimRow)} />
      <p className="small">
        Please quote the reference. A transfer shows here once we have seen it arrive.
      </p>
    </Fragment>
  )
  const isOverdue = booking.balanceDueDate < dayIn(trip.timeZone, now())
  const byTransfer = booking.status === 'awaiting-transfer'
  return (
    <section className="stack no-print">
      <h2>{isBalance ? 'Your balance' : byTransfer ? 'Pay by bank transfer' : 'Pay to confirm'}</h2>
      <p>
        {!isBalance &&
          amountCents < booking.firstPaymentCents &&
          `Of the ${formatEuros(booking.firstPaymentCents)} due on booking, ${formatEuros(amountCents)} is still to pay. `}
        {isBalance
          ? `${formatEuros(amountCents)} ${isOverdue ? 'was' : 'is'} due on ${formatDay(booking.balanceDueDate)}.`
          : `Your seats are held until ${formatInstant(new Date(booking.holdUntil ?? 0), trip.timeZone)}.`}{' '}
        {!booking.termsAcceptedAt && (
          <>
            By paying you accept our <OutsideLink href="/terms">Terms of Service</OutsideLink>.
          </>
        )}
      </p>
      {byTransfer && bank}
      {!byTransfer && methods && (
        <PayByLink
          {...{ token, amountCents, methods }}
          confirmationPath={confirmationPath(req, booking)}
          transfer={bank}
        />
      )}
      {!byTransfer && !methods && <p>Please write to us to arrange the payment.</p>}
    </section>
  )
}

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
  const toConfirm = canConfirmTransfer(booking) && (await canBeSeated(req, booking))
  const isUnderReview =
    (state === 'held' || state === 'awaiting-transfer') && !firstPaymentDue(booking)
  const itinerary = state === 'confirmed' && (await itineraryOf(req, booking))
  const parts = [
    takesDetails(booking, trip) && {
      id: 'travellers',
      label: 'Travellers',
      body: <Travellers {...section} />,
    },
    itinerary &&
      itinerary.days.length + itinerary.notes.length > 0 && {
        id: 'itinerary',
        label: 'Itinerary',
        body: <Itinerary {...itinerary} token={section.token} />,
      },
    state !== 'cancelled' &&
      state !== 'expired' && {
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
          label="Confirm and hold my seats"
          primary
        />
      )}
      {state === 'confirmed' && <TourPlate {...{ req, booking }} />}
      <nav className="actions jumps" aria-label="This booking">
        {parts.map(({ id, label }) => (
          <a key={id} href={`#${id}`} className="text-button">
            {label}
          </a>
        ))}
        <Link href="/contact" className="text-button">
          Write to us
        </Link>
      </nav>
    </>
  )
  return (
    <TaskPage title="Your booking" intro={intro}>
      <TrialBanner mode={booking.mode} />
      {booking.formerDates && canBeCancelled(booking, trip) && (
        <p className="banner">
          We have changed the dates, which were {booking.formerDates}. If the new ones do not suit
          you, please <Link href="/contact">tell us</Link> before you cancel.
        </p>
      )}
      {!toConfirm && <Paying {...section} />}
      <Receipt {...section} />
      {parts.map(({ id, label, body }) => (
        <section key={id} id={id} className={id === 'itinerary' ? 'stack' : 'stack no-print'}>
          <h2>{label}</h2>
          {body}
        </section>
      ))}
    </TaskPage>
  )
}
