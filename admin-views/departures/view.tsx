import { Banner, Button, Link } from '@payloadcms/ui'
import { notFound } from 'next/navigation'
import type { PayloadRequest } from 'payload'
import { manifestOf, travellerName } from '@/features/bookings/manifest'
import { bookingsWhere } from '@/features/bookings/queries'
import { bookingStates, HOLDING } from '@/features/bookings/rules'
import { passportRunsOut } from '@/features/bookings/travellers'
import { REFUND } from '@/features/changes/cancel-departure'
import { hasRole } from '@/lib/access'
import { formatEuros } from '@/lib/money'
import { isId } from '@/lib/relation'
import { count } from '@/lib/words'
import type { Booking, Departure } from '@/payload-types'
import { tradeThatCounts } from '@/providers/payments/trade-mode'
import { PaymentNotice } from '../bookings/payment-notice'
import { ActionForm } from '../panels/action-form'
import { Figures, listWhere } from '../panels/figures'
import { PrintButton } from '../panels/print-button'
import { staffView } from '../panels/staff-view'
import { Table } from '../panels/table'
import { departuresWithRoom } from './departure-options'

const record = (collection: string, id: string, label: string) => (
  <Link href={`/admin/collections/${collection}/${id}`} prefetch={false}>
    {label}
  </Link>
)

async function Manifest({ req, departure }: { req: PayloadRequest; departure: Departure }) {
  return (
    <section className="ct-stack ct-printed">
      <h2>Manifest</h2>
      <p className="ct-muted">{departure.name}</p>
      <Table
        label="Manifest"
        rows={await manifestOf(req, departure.id)}
        empty="Travellers appear here once their booking is confirmed."
        columns={{
          Name: travellerName,
          Born: ({ traveller }) => traveller.birthDate,
          Nationality: ({ traveller }) => traveller.nationality,
          'Passport expiry': ({ traveller }) =>
            passportRunsOut(traveller, departure.endDate) ? (
              <span className="ct-warning">{traveller.passportExpiry} (under 6 months)</span>
            ) : (
              traveller.passportExpiry
            ),
          Diet: ({ traveller }) => traveller.diet,
          'Emergency contact': ({ traveller }) => traveller.emergencyContact,
          Insurance: ({ traveller }) => traveller.insurance,
          Room: ({ traveller }) => traveller.roomSharing,
          Booking: ({ booking }) => [booking.reference, booking.phone].filter(Boolean).join(', '),
        }}
      />
      <div className="ct-row">
        <PrintButton label="Print the manifest" />
        <Button
          el="anchor"
          url={`/api/departures/${departure.id}/manifest`}
          buttonStyle="secondary"
          margin={false}
        >
          Export CSV
        </Button>
      </div>
    </section>
  )
}

async function CancelDeparture({
  req,
  id,
  confirmed,
}: {
  req: PayloadRequest
  id: string
  confirmed: Booking[]
}) {
  const others = (await departuresWithRoom(req)).filter((other) => other.id !== id)
  const choiceFor = ({ id: name, reference, name: booker, groupSize, paidCents }: Booking) => ({
    name,
    type: 'select' as const,
    label: `${booker} (${reference}), ${count(groupSize, 'traveller')}`,
    options: [
      { value: REFUND, label: `Full refund of ${formatEuros(paidCents ?? 0)}` },
      ...others
        .filter(({ free }) => free >= groupSize)
        .map((other) => ({
          value: other.id,
          label: `Move, at the same price, to ${other.name} (${other.free} free)`,
        })),
    ],
  })
  return (
    <div className="ct-row">
      <ActionForm
        label="Cancel this departure"
        path={`/api/departures/${id}/cancel`}
        inputs={confirmed.map(choiceFor)}
        nestUnder="choices"
        question="Every traveller is told, and the refunds are sent. This cannot be undone."
      />
    </div>
  )
}

async function render(req: PayloadRequest, [, id]: string[]) {
  const departure =
    isId(id) &&
    (await req.payload.findByID({ collection: 'departures', id, depth: 0, disableErrors: true }))
  if (!departure) notFound()
  const here = { departure: { equals: departure.id } }
  const bookings = await bookingsWhere(req, { ...here, status: { in: ['confirmed', ...HOLDING] } })
  const confirmed = bookings.filter(({ status }) => status === 'confirmed')
  const waiting = await req.payload.find({
    collection: 'waiting-list',
    where: { ...here, ...tradeThatCounts(), status: { in: ['waiting', 'offered'] } },
    depth: 0,
    pagination: false,
  })
  const sum = (field: 'groupSize' | 'paidCents' | 'dueCents') =>
    confirmed.reduce((total, booking) => total + (booking[field] ?? 0), 0)
  const href = listWhere('bookings', 'departure', departure.id)

  return (
    <>
      <h2>{record('departures', departure.id, departure.name ?? '')}</h2>
      <PaymentNotice />
      {departure.cancelledAt && (
        <Banner type="error">
          This departure is cancelled.
          {bookings.length > 0 &&
            ' The bookings below are still being moved or refunded, or need you.'}
        </Banner>
      )}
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
          Booking: (booking) => record('bookings', booking.id, booking.reference),
          Name: ({ name }) => name,
          Travellers: ({ groupSize }) => groupSize,
          State: ({ status }) => bookingStates[status],
          Paid: ({ paidCents }) => formatEuros(paidCents ?? 0),
          Due: ({ dueCents }) => formatEuros(dueCents ?? 0),
        }}
      />
      {!departure.cancelledAt && (
        <div className="ct-row">
          <Button
            el="link"
            to={`/admin/enter-booking?departure=${departure.id}`}
            buttonStyle="secondary"
            margin={false}
          >
            Enter a booking
          </Button>
        </div>
      )}
      <h2>Who waits</h2>
      <Table
        label="Waiting list"
        rows={waiting.docs}
        empty="Nobody is waiting."
        columns={{
          Name: (party) => record('waiting-list', party.id, party.name),
          Travellers: ({ groupSize }) => groupSize,
          State: ({ status }) => (status === 'offered' ? 'Has an offer' : 'Waiting'),
        }}
      />
      <Manifest req={req} departure={departure} />
      {hasRole(req.user, 'owner') && !departure.cancelledAt && (
        <CancelDeparture req={req} id={departure.id} confirmed={confirmed} />
      )}
    </>
  )
}

export const DepartureView = staffView({
  title: 'Departure',
  intro: 'Who is coming, who waits, and what is paid.',
  allow: 'staff',
  render,
})
