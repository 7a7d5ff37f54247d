import { notFound } from 'next/navigation'
import type { PayloadRequest } from 'payload'
import { identify, type Identity } from '@/features/office/people/identify'
import { aboutPerson, type About } from '@/features/office/people/queries'
import { canBeWrittenTo } from '@/features/trips/messages/recipients'
import { sendingTime } from '@/features/trips/messages/rules'
import { sumBy } from '@/lib/base/lists'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { operatorDay } from '@/lib/env/operator-day'
import { Composer } from '../messages/composer'
import { MessageList } from '../messages/message-list'
import type { Input } from '../panels/inputs'
import { Panel } from '../panels/panel'
import { staffView } from '../panels/staff-view'
import { Details } from './details'
import { History } from './history'
import './people.css'

const confirmedTrips = ({ trips }: About) =>
  trips.filter(({ booking, part }) => booking.status === 'confirmed' && part !== 'former holder')

const nextTrip = (about: About) =>
  confirmedTrips(about).findLast(({ trip }) => trip.endDate >= operatorDay())

function summaryOf(about: About) {
  const trips = confirmedTrips(about)
  const euros = about.payments.filter(({ entry }) => entry.currency === 'eur')
  const paid = sumBy(euros, ({ entry }) => entry.amountCents)
  const due = sumBy(trips, ({ booking, part }) => (part === 'holder' && booking.dueCents) || 0)
  const next = nextTrip(about)?.trip
  return [
    trips.length ? count(trips.length, 'trip') : 'No trip yet',
    paid && `${formatEuros(paid)} paid`,
    due > 0 && `${formatEuros(due)} due`,
    next && `Next: ${next.title}, ${next.dates}`,
    about.inquiries.some(({ status }) => status === 'new') && 'An inquiry waits for an answer',
  ]
    .filter(Boolean)
    .join(' · ')
}

function WriteToThem({ identity: { id, email }, about }: { identity: Identity; about: About }) {
  if (!email) return null
  const own = about.trips.filter(
    ({ booking, part }) => part === 'holder' && canBeWrittenTo(booking),
  )
  const next = own.find((each) => each === nextTrip(about))
  const whichBooking: Input = {
    name: 'booking',
    label: 'About',
    type: 'select',
    initial: next?.booking.id ?? 'none',
    hint: 'A message about a booking also shows on its private page.',
    options: [
      ...own.map(({ booking, trip }) => ({
        value: booking.id,
        label: `${booking.reference}: ${trip.title}, ${trip.dates}`,
      })),
      { value: 'none', label: 'No booking: by mail only', sends: {} },
    ],
  }
  return (
    <div className="ct-row">
      <Composer
        label="Write to them"
        path={`/api/people/${id}/message`}
        fixed={{ email }}
        about={own.length ? whichBooking : undefined}
        time={
          own.length ? `${sendingTime()}, or at that hour where the booked tour is` : sendingTime()
        }
      />
    </div>
  )
}

async function render(req: PayloadRequest, [, id]: string[]) {
  const identity = await identify(req, id)
  if (!identity) notFound()
  const about = await aboutPerson(req, identity)
  return (
    <>
      <div className="ct-stack ct-person-head">
        <h1>{about.name || identity.email}</h1>
        <p className="ct-muted">{summaryOf(about)}</p>
        <WriteToThem {...{ identity, about }} />
      </div>
      <div className="ct-person">
        <div>
          {about.unmailed.length > 0 && (
            <Panel title="Messages that have not been mailed">
              <MessageList messages={about.unmailed} />
            </Panel>
          )}
          <History about={about} email={identity.email} />
        </div>
        <div>
          <Details {...{ identity, about }} />
        </div>
      </div>
    </>
  )
}

export const PersonView = staffView({ title: 'Person', allow: 'staff', render })
