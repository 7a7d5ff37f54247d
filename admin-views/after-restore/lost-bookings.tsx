import { Banner } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { comingDepartures } from '@/features/catalog/departures/queries'
import { providerLabels } from '@/features/office/after-restore/ask-providers'
import { listLostBookings } from '@/features/office/after-restore/lost-bookings'
import type { LostPayment } from '@/features/sales/payments/lost-bookings'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { env } from '@/lib/env'
import type { Departure } from '@/payload-types'
import { ActionButton } from '../panels/action-button'
import { ActionForm } from '../panels/action-form'
import type { Input } from '../panels/inputs'
import { Facts } from '../panels/facts'
import { formatMoment } from '../panels/format-moment'
import { Panel } from '../panels/panel'

type Lost = Awaited<ReturnType<typeof listLostBookings>>[number]

const describe = ({ provider, paymentId, createdAt, amountCents, returnedCents }: LostPayment) =>
  [
    amountCents === undefined ? 'Still on its way' : formatEuros(amountCents),
    returnedCents > 0 && `of which ${formatEuros(returnedCents)} went back`,
    createdAt && formatMoment(createdAt, env().TIME_ZONE),
    `${providerLabels[provider]} ${paymentId}`,
  ]
    .filter(Boolean)
    .join(', ')

function seatsOf({ departure, seats, wantsSeats }: Lost) {
  if (!wantsSeats) return 'None are kept, since all of the money went back'
  return departure && seats ? `${count(seats, 'seat')}, kept off sale` : 'None are kept'
}

const inputsFor = (lost: Lost, departures: Departure[]): Input[] => [
  {
    ...{ name: 'departureId', label: 'Departure', type: 'select', required: true },
    initial: departures.find(({ id }) => id === lost.departureId)?.id ?? '',
    options: departures.map(({ id, name }) => ({ value: id, label: name ?? id })),
  },
  { name: 'name', label: 'Name', type: 'text', required: true, initial: lost.name },
  { name: 'email', label: 'Email', type: 'email', required: true, initial: lost.email },
  { name: 'phone', label: 'Phone', type: 'text', initial: lost.phone },
  {
    ...{ name: 'groupSize', label: 'Travellers', type: 'number', required: true },
    initial: String(lost.seats ?? ''),
  },
  { name: 'singleRooms', label: 'Single rooms', type: 'number' },
  { name: 'priceCents', label: 'Another price, in euros', type: 'euros' },
  { name: 'reason', label: 'Reason for another price', type: 'text' },
]

function LostBooking({ lost, departures }: { lost: Lost; departures: Departure[] }) {
  const { _id, name, email, phone, departure, payments, oversold, wantsSeats } = lost
  const path = `/api/after-restore/bookings/${_id}`
  return (
    <div className="ct-stack ct-box ct-lost" role="group" aria-label={_id}>
      <h3>{name ? `${name} (${_id})` : _id}</h3>
      {wantsSeats && !departure && (
        <Banner type="error">
          Its departure is not known, or is not in the backup, so its seats can be sold again. Find
          the reference in your mail, and enter the booking now.
        </Banner>
      )}
      {wantsSeats && oversold > 0 && (
        <Banner type="error">This departure is overbooked by {count(oversold, 'seat')}.</Banner>
      )}
      <Facts
        facts={{
          Departure: departure?.name ?? 'Not known',
          Seats: seatsOf(lost),
          Contact: [email, phone].filter(Boolean).join(', ') || 'Not known',
          Paid: payments.length
            ? payments.map((payment) => <p key={payment.paymentId}>{describe(payment)}</p>)
            : 'Nothing was found at a provider. Record any transfer on the booking.',
        }}
      />
      <div className="ct-row">
        <ActionForm
          label="Enter the booking again"
          path={`${path}/enter`}
          inputs={inputsFor(lost, departures)}
          question="The payments are added to the booking, and a new private link is mailed to this address."
        />
        <ActionButton
          label="Let it go"
          path={`${path}/dismiss`}
          question="Its seats go back on sale. Its money stays in the ledger without a booking, and you refund it in the provider’s dashboard."
        />
      </div>
    </div>
  )
}

export async function LostBookings({ req }: { req: PayloadRequest }) {
  const bookings = await listLostBookings(req)
  if (!bookings.length) return null
  const departures = await comingDepartures(req)
  return (
    <Panel title="Bookings missing from the backup">
      <p className="ct-muted">
        These stay here, and on Today, until you enter them or let them go.
      </p>
      {bookings.map((lost) => (
        <LostBooking key={lost._id} {...{ lost, departures }} />
      ))}
    </Panel>
  )
}
