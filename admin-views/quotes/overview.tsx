import { Link } from '@payloadcms/ui'
import type { PayloadRequest, UIFieldServerProps } from 'payload'
import { formatDates } from '@/features/catalog/departures/offer'
import { isMailSetUp } from '@/features/platform/mail/queue-mail'
import { situationOf, versionsOf } from '@/features/trips/quotes/queries'
import { proposalOf, termsOf, type QuoteState } from '@/features/trips/quotes/rules'
import { formatDay } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf, loaded } from '@/lib/cms/relation'
import { env } from '@/lib/env'
import type { Booking, Quote } from '@/payload-types'
import { CopyLink } from '../bookings/copy-link'
import { ActionButton } from '../panels/action-button'
import { formatMoment } from '../panels/format-moment'
import { LinkButton } from '../panels/link-button'
import { Panel, Panels } from '../panels/panel'
import { DiscardDraft } from './discard-draft'
import { PriceTable } from './price-table'
import { QuoteBadge, QuoteList } from './quote-list'
import './quotes.css'

const nextSteps = ({ acceptBy }: Quote): Record<QuoteState, string> => ({
  draft: 'The client has not seen it.',
  sent: `They can accept it until the end of ${formatDay(acceptBy)}.`,
  paying: 'They have begun to book. The booking says what comes next.',
  accepted: 'Make any further change on the booking.',
  expired: `It ran out on ${formatDay(acceptBy)}. Revise it to offer it again.`,
  replaced: 'A later version has taken its place.',
  withdrawn: 'It can no longer be accepted.',
})

function Actions({
  quote,
  state,
  isLatest,
}: {
  quote: Quote
  state: QuoteState
  isLatest: boolean
}) {
  const { id } = quote
  const path = (action: string) => `/api/quotes/${id}/${action}`
  const canRevise = isLatest && ['sent', 'expired', 'withdrawn'].includes(state)
  return (
    <div className="ct-row">
      {state === 'draft' && <LinkButton label="Edit and send" href={`/admin/quote?quote=${id}`} />}
      {canRevise && <LinkButton label="Revise" href={`/admin/quote?quote=${id}`} />}
      <LinkButton label="See the client’s page" href={`/preview/quote/${id}`} download />
      {state === 'sent' && quote.email && isMailSetUp() && (
        <ActionButton
          label="Send again"
          path={path('send-again')}
          question={`The same mail goes to ${quote.email}.`}
        />
      )}
      {state === 'sent' && <CopyLink path={path('copy-link')} />}
      {(state === 'sent' || state === 'expired') && (
        <ActionButton
          label="Withdraw"
          path={path('withdraw')}
          question="Its page will say that it is withdrawn, and any payment that still arrives is refunded. The client gets no mail, so tell them."
        />
      )}
      {state === 'draft' && <DiscardDraft id={id} inquiry={idOf(quote.inquiry)} />}
    </div>
  )
}

const ChangeRequests = ({ quote }: { quote: Quote }) =>
  Boolean(quote.changeRequests?.length) && (
    <Panel title="Changes that they asked for">
      <ul className="ct-thread">
        {quote.changeRequests?.map(({ id, at, message }) => (
          <li key={id}>
            <p className="ct-muted">{formatMoment(at, env().TIME_ZONE)}</p>
            <p className="ct-words">{message}</p>
          </li>
        ))}
      </ul>
      {quote.needsAnswer && (
        <div className="ct-row">
          <ActionButton label="Mark as answered" path={`/api/quotes/${quote.id}/mark-answered`} />
          <span className="ct-muted">Sending a revision does this too.</span>
        </div>
      )}
    </Panel>
  )

async function Booked({
  req,
  quote,
  booking,
}: {
  req: PayloadRequest
  quote: Quote
  booking: Booking
}) {
  const tour = idOf(loaded((await findOrRefuse(req, 'quotes', quote.id, 1)).departure)?.tour)
  return (
    <div className="ct-row">
      <Link href={`/admin/collections/bookings/${booking.id}`} prefetch={false}>
        Booking {booking.reference}
      </Link>
      {tour && quote.status === 'accepted' && (
        <Link href={`/admin/collections/tours/${tour}`} prefetch={false}>
          Edit the trip’s itinerary
        </Link>
      )}
    </div>
  )
}

/** A quote's whole page: its state, what staff can do, and what it offers. */
export async function QuoteOverview({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const quote = await findOrRefuse(req, 'quotes', id)
  const proposal = proposalOf(quote)
  if (!proposal) return <p>The text of this quote was erased with its booking.</p>
  const { booking, state } = await situationOf(req, quote)
  const versions = await versionsOf(req, quote)
  const written = dayIn(proposal.timeZone, new Date(quote.sentAt ?? quote.updatedAt))
  return (
    <div className="ct-stack ct-booking">
      <div className="ct-row">
        <h2>
          Version {quote.version}, for{' '}
          <Link href={`/admin/collections/inquiries/${idOf(quote.inquiry)}`} prefetch={false}>
            {quote.name}
          </Link>
        </h2>
        <QuoteBadge state={state} />
      </div>
      <p>
        {count(proposal.groupSize, 'traveller')}, {formatDates(proposal)}. {nextSteps(quote)[state]}
      </p>
      {quote.sentAt && (
        <p className="ct-muted">
          Sent on {formatMoment(quote.sentAt, env().TIME_ZONE)} by {quote.sentBy}.
        </p>
      )}
      {booking && <Booked {...{ req, quote, booking }} />}
      <Actions {...{ quote, state }} isLatest={versions[0]?.id === quote.id} />
      <ChangeRequests quote={quote} />
      <Panels>
        <Panel title={`As quoted, under “${termsOf(quote).name}”`}>
          <PriceTable priced={proposal} terms={termsOf(quote)} today={written} />
        </Panel>
        {versions.length > 1 && (
          <Panel title="Other versions">
            <QuoteList quotes={versions.filter((each) => each.id !== quote.id)} />
          </Panel>
        )}
      </Panels>
    </div>
  )
}
