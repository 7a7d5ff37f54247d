import { Link } from '@payloadcms/ui'
import type { About } from '@/features/office/people/queries'
import { entryKinds, formatAmount, paymentMethods } from '@/features/sales/ledger/labels'
import { partyStates } from '@/features/sales/waiting-list/parties'
import { mailStates } from '@/features/trips/messages/list-messages'
import { quoteStatuses } from '@/features/trips/quotes/rules'
import { reviewStates } from '@/features/trips/reviews/rules'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { StateBadge } from '../bookings/state-badge'
import { listWhere } from '../panels/figures'
import { Badge } from '../panels/panel'
import { dayOf, Entries, type Entry } from './entries'

const inWords = (status: string) => status.charAt(0).toUpperCase() + status.slice(1)

function tripEntry({ booking, trip, part }: About['trips'][number]): Entry {
  const { id, reference, groupSize, status, dueCents } = booking
  const own = [
    count(groupSize, 'traveller'),
    status === 'confirmed' &&
      (dueCents && dueCents > 0 ? `${formatEuros(dueCents)} due` : 'Paid in full'),
  ]
  const others = [part === 'traveller' ? `Travels with ${booking.name}` : 'No longer theirs']
  return {
    id,
    title: `${trip.title}, ${trip.dates}`,
    aside: part === 'former holder' ? <Badge>Handed over</Badge> : <StateBadge booking={booking} />,
    details: [reference, ...(part === 'holder' ? own : others)],
  }
}

/** The main column of a person's page. */
export function History({ about, email }: { about: About; email?: string }) {
  const { trips, payments, inquiries, quotes, waiting, reviews, mail } = about
  return (
    <>
      <Entries
        title="Trips"
        collection="bookings"
        empty="No booking yet."
        entries={trips.map(tripEntry)}
      />
      <Entries
        title="Waiting lists"
        collection="waiting-list"
        entries={waiting.map(({ party, trip }) => ({
          id: party.id,
          title: `${trip.title}, ${trip.dates}`,
          aside: <Badge>{partyStates[party.status]}</Badge>,
          details: [dayOf(party.createdAt), count(party.groupSize, 'traveller')],
        }))}
      />
      <Entries
        title="Payments"
        collection="payments"
        entries={payments.map(({ entry, reference }) => ({
          id: entry.id,
          title: entryKinds[entry.kind],
          aside: formatAmount(entry),
          details: [dayOf(entry.paidAt), paymentMethods[entry.provider], reference],
        }))}
      />
      <Entries
        title="Quotes"
        collection="quotes"
        entries={quotes.map(({ id, title, status, version, totalCents, sentAt, createdAt }) => ({
          id,
          title,
          aside: (
            <Badge tone={status === 'accepted' ? 'good' : 'plain'}>{quoteStatuses[status]}</Badge>
          ),
          details: [dayOf(sentAt ?? createdAt), `Version ${version}`, formatEuros(totalCents)],
        }))}
      />
      <Entries
        title="Inquiries"
        collection="inquiries"
        entries={inquiries.map(({ id, source, tourInterest, status, createdAt, message }) => ({
          id,
          title: source || 'Inquiry',
          aside: <Badge tone={status === 'new' ? 'warning' : 'plain'}>{inWords(status)}</Badge>,
          details: [dayOf(createdAt), tourInterest],
          text: message,
        }))}
      />
      <Entries
        title="Reviews"
        collection="reviews"
        entries={reviews.map(({ id, stars, status, createdAt, booking, text }) => ({
          id,
          title: `${stars} of 5`,
          aside: status && <Badge>{reviewStates[status]}</Badge>,
          details: [
            dayOf(createdAt),
            trips.find((each) => each.booking.id === booking)?.trip.title,
          ],
          text,
        }))}
      />
      <Entries
        title="Mail"
        collection="messages"
        empty="We have not mailed them."
        entries={mail.newest.map(({ id, subject, status, createdAt }) => ({
          id,
          title: subject,
          details: [dayOf(createdAt), mailStates[status]],
        }))}
      >
        {email && mail.total > mail.newest.length && (
          <Link href={listWhere('messages', 'to', email)} prefetch={false}>
            All mail to this address
          </Link>
        )}
      </Entries>
    </>
  )
}
