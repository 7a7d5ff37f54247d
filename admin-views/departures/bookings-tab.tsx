import { Link } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { siteLink } from '@/features/platform/mail/letter'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { HOLDING, stateAt } from '@/features/sales/bookings/rules'
import { bookingStates } from '@/features/sales/bookings/states'
import { partyStates } from '@/features/sales/waiting-list/parties'
import { now } from '@/lib/base/clock'
import { sumBy } from '@/lib/base/lists'
import { formatEuros } from '@/lib/base/money'
import { hasRole } from '@/lib/cms/access'
import { SendLinks } from '../booking-files/send-links'
import { KeepFresh } from '../bookings/keep-fresh'
import { PaymentNotice } from '../bookings/payment-notice'
import { OwingGrid } from '../owing/owing-grid'
import { Figures, listMatching, type Condition } from '../panels/figures'
import { LinkButton } from '../panels/link-button'
import { Table, text } from '../panels/table'
import { bookingLink } from './booking-link'
import { CancelDeparture } from './cancel-departure'
import { CheckoutLink } from './checkout-link'
import type { DeparturePage } from './page-data'
import { StillOwed } from './still-owed'

function figuresOf({ departure, bookings, held, offered, waiting }: DeparturePage) {
  const confirmed = bookings.filter(({ status }) => status === 'confirmed')
  const list = (collection: string, ...statuses: string[]) =>
    listMatching(
      collection,
      ...statuses.map((status): Condition[] => [
        ['departure', 'equals', departure.id],
        ['status', 'equals', status],
      ]),
    )
  const money = (label: string, field: 'paidCents' | 'dueCents') => ({
    label,
    value: formatEuros(sumBy(confirmed, (booking) => booking[field] ?? 0)),
    href: list('bookings', 'confirmed'),
  })
  const unsold = [
    { label: 'Seats held', value: held, href: list('bookings', ...HOLDING) },
    { label: 'Seats offered', value: offered, href: list('waiting-list', 'offered') },
    { label: 'Parties waiting', value: waiting, href: list('waiting-list', 'waiting') },
  ]
  return [
    money('Paid', 'paidCents'),
    money('Due', 'dueCents'),
    ...unsold.filter(({ value }) => value),
  ]
}

function Coming({ departure, bookings, state, isPrivateTrip }: DeparturePage) {
  const hasCheckout = !isPrivateTrip && !['over', 'running', 'unpublished'].includes(state)
  return (
    <section className="ct-stack">
      <h2>Who is coming</h2>
      <Table
        label="Bookings"
        rows={bookings}
        stacks
        empty="Nobody has booked yet."
        columns={{
          Name: ({ name }) => text(name),
          Booking: bookingLink,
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
        {hasCheckout && <CheckoutLink link={siteLink(`/checkout?departure=${departure.id}`)} />}
      </div>
    </section>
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
    <section className="ct-stack">
      <h2>Who is waiting</h2>
      <Table
        label="Waiting list"
        rows={docs}
        empty="Nobody is waiting."
        columns={{
          Name: (party) =>
            text(
              <Link href={`/admin/collections/waiting-list/${party.id}`} prefetch={false}>
                {party.name}
              </Link>,
            ),
          Travellers: ({ groupSize }) => groupSize,
          State: ({ status }) => (status === 'offered' ? 'Has an offer' : partyStates[status]),
        }}
      />
    </section>
  )
}

export function BookingsTab(page: DeparturePage) {
  const { req, departure, bookings } = page
  const { id } = departure
  if (departure.cancelledAt)
    return (
      <>
        {bookings.some(({ resolution }) => resolution) && <KeepFresh />}
        <PaymentNotice />
        <StillOwed {...{ id, bookings }} />
      </>
    )
  return (
    <>
      <PaymentNotice />
      <SendLinks {...{ id, bookings }} />
      <Figures figures={figuresOf(page)} />
      <Coming {...page} />
      <OwingGrid {...page} />
      <Waiting {...{ req, id }} />
      {hasRole(req.user, 'owner') && <CancelDeparture {...{ req, id, bookings }} />}
    </>
  )
}
