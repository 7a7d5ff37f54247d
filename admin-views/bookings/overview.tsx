import { Link } from '@payloadcms/ui'
import type { UIFieldServerProps } from 'payload'
import { localDay } from '@/features/catalog/departures/rules'
import { tripOf } from '@/features/sales/bookings/describe'
import { keepsSeats } from '@/features/sales/bookings/rules'
import { entriesOf } from '@/features/sales/ledger/entries'
import { outstandingRefunds } from '@/features/sales/ledger/refunds'
import { shareAttempts } from '@/features/sales/ledger/shares'
import { nextPayment, statementOf } from '@/features/sales/statement/statement'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { formatInstant, zoneName } from '@/lib/base/time-zone'
import { count } from '@/lib/base/words'
import { hasRole } from '@/lib/cms/access'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { BookingDocuments } from '../documents/documents-panel'
import { BookingMessages } from '../messages/booking-messages'
import { PersonLink } from '../people/link'
import { Figures, listWhere } from '../panels/figures'
import { Panels } from '../panels/panel'
import { TravellersPanel } from '../questions/travellers-panel'
import type { Situation } from './amendments/situation'
import { BookingActions } from './booking-actions'
import { FollowSaves } from './follow-saves'
import { KeepFresh } from './keep-fresh'
import { Notices } from './notices'
import { PapersPanel } from './papers-panel'
import { PartyPanel } from './party-panel'
import { StateBadge } from './state-badge'
import { StatementPanel } from './statement-panel'
import { Timeline } from './timeline'
import './booking.css'

function nextStep({ booking, trip, today }: Situation) {
  if (booking.holdUntil && booking.status !== 'processing' && keepsSeats(booking, now()))
    return `The seats are held until ${formatInstant(new Date(booking.holdUntil), trip.timeZone)}.`
  if (booking.status !== 'confirmed') return ''
  const next = nextPayment(statementOf(booking), today)
  if (!next) return 'Nothing more is due.'
  const when = next.dueDate < today ? 'has been due since' : 'is due on'
  return `${formatEuros(next.amountCents)} ${when} ${formatDay(next.dueDate)} (${zoneName(trip.timeZone)}).`
}

function MoneyFigures({ booking }: { booking: Booking }) {
  const { paidCents, dueCents, refundingCents } = statementOf(booking)
  const href = listWhere('payments', 'booking', booking.id)
  const refunding = {
    label: 'Being refunded',
    value: formatEuros(refundingCents),
    href: listWhere('refunds', 'booking', booking.id),
  }
  return (
    <Figures
      figures={[
        { label: 'Paid', value: formatEuros(paidCents), href },
        { label: 'Due', value: formatEuros(dueCents), href },
        ...(refundingCents ? [refunding] : []),
      ]}
    />
  )
}

/** The top of a booking: its state, what needs a decision, what staff can do, and its statement. */
export async function BookingOverview({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const booking = await findOrRefuse(req, 'bookings', id)
  const departure = await findOrRefuse(req, 'departures', idOf(booking.departure))
  const trip = await tripOf(req, booking)
  const entries = await entriesOf(req, booking.id)
  const refunds = await outstandingRefunds(req, booking.id)
  const shares = await shareAttempts(req, booking)
  const today = localDay(departure, now())
  const situation = { booking, departure, trip, today, isOwner: hasRole(req.user, 'owner') }

  return (
    <div className="ct-stack ct-booking">
      <FollowSaves renderedAt={booking.updatedAt} />
      {refunds.some(({ status }) => status === 'requested') && <KeepFresh />}
      <div className="ct-row">
        <h2>{booking.name}</h2>
        <StateBadge booking={booking} />
        {!booking.isErased && <PersonLink id={booking.id} />}
      </div>
      <p>
        {count(booking.groupSize, 'traveller')} on{' '}
        <Link href={`/admin/departures/${departure.id}`} prefetch={false}>
          {trip.title}, {trip.dates}
        </Link>
        . {nextStep(situation)}
      </p>
      <Notices {...situation} {...{ refunds, shares }} />
      <MoneyFigures booking={booking} />
      <BookingActions {...{ req, situation, entries }} />
      <Panels>
        <StatementPanel {...{ booking, entries, shares }} />
        <PartyPanel booking={booking} />
        <PapersPanel {...{ req, booking }} />
        <BookingDocuments {...{ req, booking }} />
      </Panels>
      <TravellersPanel {...{ req, booking, trip }} />
      <BookingMessages {...{ req, booking, departure }} />
      <Timeline {...{ req, booking }} />
    </div>
  )
}
