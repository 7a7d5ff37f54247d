import type { PayloadRequest } from 'payload'
import { localDay } from '@/features/catalog/departures/rules'
import { stateAt } from '@/features/sales/bookings/rules'
import { bookingStates } from '@/features/sales/bookings/states'
import { listMessages } from '@/features/trips/messages/list-messages'
import { messagesWhere } from '@/features/trips/messages/queries'
import { canBeWrittenTo, named } from '@/features/trips/messages/recipients'
import { sendingTime } from '@/features/trips/messages/rules'
import { now } from '@/lib/base/clock'
import type { Booking, Departure } from '@/payload-types'
import { Composer } from './composer'
import { MessageList } from './message-list'

type Props = { req: PayloadRequest; departure: Departure; bookings: Booking[] }

function choiceOf(booking: Booking) {
  const state = stateAt(booking, now())
  const aside = state === 'confirmed' ? '' : `, ${bookingStates[state].label.toLowerCase()}`
  return { value: booking.id, label: `${booking.name} (${booking.reference}${aside})` }
}

export async function DepartureMessages({ req, departure, bookings }: Props) {
  // What has gone to one person is on their booking.
  const all = await messagesWhere(req, {
    departure: { equals: departure.id },
    or: [{ audience: { not_equals: 'person' } }, { status: { equals: 'scheduled' } }],
  })
  const scheduled = all.filter(({ status }) => status === 'scheduled')
  const closed = all.filter(({ status }) => status !== 'scheduled').reverse()
  const reachable = bookings.filter(canBeWrittenTo)
  const confirmed = reachable.filter(({ status }) => status === 'confirmed')
  const isBookable = !departure.cancelledAt && departure.endDate >= localDay(departure, now())
  return (
    <section className="ct-stack" aria-label="Messages">
      <h2>Messages</h2>
      {!all.length && (
        <p className="ct-muted">
          Write to everyone or to a few, now or on a set day. Each gets a mail, and finds it on
          their private page.
        </p>
      )}
      <div className="ct-row">
        <Composer
          label="Write to the travellers"
          path={`/api/departures/${departure.id}/message`}
          time={sendingTime(departure)}
          choices={reachable.map(choiceOf)}
          isToDeparture
        />
      </div>
      <MessageList
        messages={await listMessages(req, [...scheduled, ...closed])}
        departure={{ confirmed: isBookable ? named({ bookings: confirmed }) : undefined }}
      />
    </section>
  )
}
