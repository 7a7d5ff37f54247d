import { Banner, Link } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { HOLDING, stateAt } from '@/features/sales/bookings/rules'
import { bookingStates } from '@/features/sales/bookings/states'
import { partyStates } from '@/features/sales/waiting-list/parties'
import { now } from '@/lib/base/clock'
import { formatEuros } from '@/lib/base/money'
import { hasRole } from '@/lib/cms/access'
import type { Booking, Departure } from '@/payload-types'
import { SendLinks } from '../booking-files/send-links'
import { KeepFresh } from '../bookings/keep-fresh'
import { PaymentNotice } from '../bookings/payment-notice'
import { DepartureMoney } from '../books/departure-money'
import { DepartureDocuments } from '../documents/documents-panel'
import { OwingGrid } from '../owing/owing-grid'
import { DepartureMessages } from '../messages/departure-messages'
import { Figures, listMatching } from '../panels/figures'
import { LinkButton } from '../panels/link-button'
import { staffView } from '../panels/staff-view'
import { Table, text } from '../panels/table'
import { bookingLink } from './booking-link'
import { CancelDeparture } from './cancel-departure'
import { ExtraCounts } from './extra-counts'
import { departureOrNotFound } from './find-departure'
import { Manifest } from './manifest'
import { GuideLink, RoomsSummary } from './on-the-trip'
import { StillOwed } from './still-owed'

const record = (collection: string, id: string, label: string) => (
  <Link href={`/admin/collections/${collection}/${id}`} prefetch={false}>
    {label}
  </Link>
)

function Coming({ departure, bookings }: { departure: Departure; bookings: Booking[] }) {
  const confirmed = bookings.filter(({ status }) => status === 'confirmed')
  const sum = (field: 'groupSize' | 'paidCents' | 'dueCents') =>
    confirmed.reduce((total, booking) => total + (booking[field] ?? 0), 0)
  const href = listMatching('bookings', [
    ['departure', 'equals', departure.id],
    ['status', 'equals', 'confirmed'],
  ])
  return (
    <>
      <Figures
        figures={[
          { label: 'Seats sold', value: `${sum('groupSize')} of ${departure.capacity}`, href },
          { label: 'Paid', value: formatEuros(sum('paidCents')), href },
          { label: 'Due', value: formatEuros(sum('dueCents')), href },
        ]}
      />
      <h2>Who is coming</h2>
      <Table
        label="Bookings"
        rows={bookings}
        empty="Nobody has booked yet."
        columns={{
          Booking: bookingLink,
          Name: ({ name }) => text(name),
          Travellers: ({ groupSize }) => groupSize,
          State: (booking) => bookingStates[stateAt(booking, now())].label,
          Paid: ({ paidCents }) => formatEuros(paidCents ?? 0),
          Due: ({ dueCents }) => formatEuros(dueCents ?? 0),
        }}
      />
      <div className="ct-row">
        <LinkButton
          label="Enter a booking"
          href={`/admin/enter-booking?departure=${departure.id}`}
        />
      </div>
    </>
  )
}

async function Waiting({ req, id }: { req: PayloadRequest; id: string }) {
  const { docs } = await req.payload.find({
    collection: 'waiting-list',
    where: {
      departure: { equals: id },
      ...countedWhere('waiting-list'),
      status: { in: ['unconfirmed', 'waiting', 'offered'] },
    },
    depth: 0,
    pagination: false,
  })
  return (
    <>
      <h2>Who is waiting</h2>
      <Table
        label="Waiting list"
        rows={docs}
        empty="Nobody is waiting."
        columns={{
          Name: (party) => text(record('waiting-list', party.id, party.name)),
          Travellers: ({ groupSize }) => groupSize,
          State: ({ status }) => (status === 'offered' ? 'Has an offer' : partyStates[status]),
        }}
      />
    </>
  )
}

async function render(req: PayloadRequest, [, id]: string[]) {
  const departure = await departureOrNotFound(req, id)
  const bookings = await bookingsWhere(req, {
    departure: { equals: departure.id },
    ...(!departure.cancelledAt && { status: { in: ['confirmed', ...HOLDING] } }),
  })

  return (
    <>
      <div className="ct-stack">
        <h2>{departure.name}</h2>
        <p>{record('departures', departure.id, 'Edit dates, seats and meeting point')}</p>
      </div>
      <PaymentNotice />
      {departure.cancelledAt ? (
        <>
          {bookings.some(({ resolution }) => resolution) && <KeepFresh />}
          <Banner type="error">This departure is cancelled.</Banner>
          <StillOwed id={departure.id} bookings={bookings} />
          <DepartureMessages {...{ req, departure, bookings }} />
          <DepartureMoney {...{ req, departure }} />
        </>
      ) : (
        <>
          <SendLinks id={departure.id} bookings={bookings} />
          <Coming {...{ departure, bookings }} />
          <OwingGrid {...{ req, departure, bookings }} />
          <DepartureMessages {...{ req, departure, bookings }} />
          <DepartureMoney {...{ req, departure }} />
          <ExtraCounts {...{ req, departure }} />
          <DepartureDocuments {...{ req, departure }} />
          <Waiting req={req} id={departure.id} />
          <RoomsSummary {...{ req, departure }} />
          <GuideLink {...{ req, departure }} />
          <Manifest {...{ req, departure }} />
          {hasRole(req.user, 'owner') && (
            <CancelDeparture {...{ req, bookings }} id={departure.id} />
          )}
        </>
      )}
    </>
  )
}

export const DepartureView = staffView({
  title: 'Departure',
  intro: 'Who is coming, who is waiting, and what is paid.',
  allow: 'staff',
  render,
})
