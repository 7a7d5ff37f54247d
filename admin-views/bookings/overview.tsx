import { Banner, Link } from '@payloadcms/ui'
import type { UIFieldServerProps } from 'payload'
import { localDay } from '@/features/catalog/departures/rules'
import { tripOf } from '@/features/sales/bookings/describe'
import { entriesOf } from '@/features/sales/ledger/entries'
import { outstandingRefunds } from '@/features/sales/ledger/refunds'
import { shareAttempts } from '@/features/sales/ledger/shares'
import { now } from '@/lib/base/clock'
import { trialNotice } from '@/lib/base/trial-notice'
import { count } from '@/lib/base/words'
import { hasRole } from '@/lib/cms/access'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { TravellersPanel } from '../questions/travellers-panel'
import { contactLink } from '../records/parts'
import type { Situation } from './amendments/situation'
import { BookingActions } from './booking-actions'
import { FollowSaves } from './follow-saves'
import { KeepFresh } from './keep-fresh'
import { StateBadge } from './state-badge'
import { StatementPanel } from './statement-panel'
import { stepsOf } from './steps-of'
import './booking.css'
import './page.css'

const Heading = ({ booking, trip, departure }: Situation) => (
  <div className="ct-booking-head">
    <div className="ct-row">
      <h1 translate="no">{booking.name}</h1>
      <StateBadge booking={booking} />
    </div>
    <p>
      {count(booking.groupSize, 'traveller')} on{' '}
      <Link href={`/admin/departures/${departure.id}`} prefetch={false}>
        {trip.title}, {trip.dates}
      </Link>{' '}
      <span className="ct-muted ct-reference" translate="no">
        {booking.reference}
      </span>
    </p>
    <p className="ct-row ct-contact">
      {contactLink('mailto:', booking.email)}
      {contactLink('tel:', booking.phone)}
    </p>
  </div>
)

/** The top of a booking's page: whose it is, what to do next, its statement and its travellers. */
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
  const steps = await stepsOf(req, situation, { refunds, shares })
  const trial = trialNotice(booking.mode)

  return (
    <div className="ct-stack ct-booking">
      <FollowSaves renderedAt={booking.updatedAt} />
      {refunds.some(({ status }) => status === 'requested') && <KeepFresh />}
      <Heading {...situation} />
      {trial && <Banner type="info">{trial}</Banner>}
      <BookingActions {...{ req, situation, entries, steps }} />
      <StatementPanel {...{ booking, entries, shares }} />
      <TravellersPanel {...{ req, booking, trip }} />
    </div>
  )
}
