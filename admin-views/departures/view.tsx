import { Banner, Link } from '@payloadcms/ui'
import { notFound } from 'next/navigation'
import type { PayloadRequest } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { REFUND } from '@/features/sales/amendments/cancel-departure'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { HOLDING, stateAt } from '@/features/sales/bookings/rules'
import { bookingStates } from '@/features/sales/bookings/states'
import { partyStates } from '@/features/sales/waiting-list/parties'
import { now } from '@/lib/base/clock'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { hasRole } from '@/lib/cms/access'
import { isId } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { KeepFresh } from '../bookings/keep-fresh'
import { PaymentNotice } from '../bookings/payment-notice'
import { ActionForm } from '../panels/action-form'
import { Figures, listMatching } from '../panels/figures'
import { LinkButton } from '../panels/link-button'
import { staffView } from '../panels/staff-view'
import { Table, text } from '../panels/table'
import { departuresWithRoom } from './departure-options'
import { Manifest } from './manifest'

const record = (collection: string, id: string, label: string) => (
  <Link href={`/admin/collections/${collection}/${id}`} prefetch={false}>
    {label}
  </Link>
)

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
    where: {
      ...here,
      ...countedWhere('waiting-list'),
      status: { in: ['unconfirmed', 'waiting', 'offered'] },
    },
    depth: 0,
    pagination: false,
  })
  const sum = (field: 'groupSize' | 'paidCents' | 'dueCents') =>
    confirmed.reduce((total, booking) => total + (booking[field] ?? 0), 0)
  const href = listMatching('bookings', [
    ['departure', 'equals', departure.id],
    ['status', 'equals', 'confirmed'],
  ])

  return (
    <>
      <div className="ct-stack">
        <h2>{departure.name}</h2>
        <p>{record('departures', departure.id, 'Edit dates, seats and meeting point')}</p>
      </div>
      <PaymentNotice />
      {bookings.some(({ resolution }) => resolution) && <KeepFresh />}
      {departure.cancelledAt && (
        <Banner type="error">
          This departure is cancelled.
          {bookings.length > 0 &&
            ' The bookings below are still being moved or refunded, or need your attention.'}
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
          Name: ({ name }) => text(name),
          Travellers: ({ groupSize }) => groupSize,
          State: (booking) => bookingStates[stateAt(booking, now())].label,
          Paid: ({ paidCents }) => formatEuros(paidCents ?? 0),
          Due: ({ dueCents }) => formatEuros(dueCents ?? 0),
        }}
      />
      {!departure.cancelledAt && (
        <div className="ct-row">
          <LinkButton
            label="Enter a booking"
            href={`/admin/enter-booking?departure=${departure.id}`}
          />
        </div>
      )}
      <h2>Who is waiting</h2>
      <Table
        label="Waiting list"
        rows={waiting.docs}
        empty="Nobody is waiting."
        columns={{
          Name: (party) => text(record('waiting-list', party.id, party.name)),
          Travellers: ({ groupSize }) => groupSize,
          State: ({ status }) => (status === 'offered' ? 'Has an offer' : partyStates[status]),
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
  intro: 'Who is coming, who is waiting, and what is paid.',
  allow: 'staff',
  render,
})
