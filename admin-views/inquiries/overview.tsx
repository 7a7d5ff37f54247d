import type { PayloadRequest, UIFieldServerProps } from 'payload'
import { formatDistance } from '@/features/office/today/task-list'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { stateAt } from '@/features/sales/bookings/rules'
import { quotesWhere } from '@/features/trips/quotes/queries'
import { now } from '@/lib/base/clock'
import { channels } from '@/lib/base/traffic/channels'
import { sourceName } from '@/lib/base/traffic/sources'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { modelOf } from '@/lib/db/model'
import type { Inquiry } from '@/payload-types'
import { FollowSaves } from '../bookings/follow-saves'
import { StateBadge } from '../bookings/state-badge'
import { LinkButton } from '../panels/link-button'
import { Badge, Panel } from '../panels/panel'
import { Entries } from '../people/entries'
import { PersonLink } from '../people/link'
import { QuoteList } from '../quotes/quote-list'
import { contactLink, KnownFacts, momentOf, Standing } from '../records/parts'
import { labelOf, StatusBadge } from '../records/status-badge'
import { nextStep } from './next-step'
import { OpenReply } from './open-reply'
import { canReply, Replying } from './replying'
import { SentReplies } from './sent-replies'
import '../quotes/quotes.css'

async function Question({ req, inquiry }: { req: PayloadRequest; inquiry: Inquiry }) {
  const { email, phone, message, city, country, origin, verificationStatus } = inquiry
  const tourId = idOf(inquiry.tour)
  const tour = tourId
    ? await modelOf(req.payload, 'tours').findOne({ _id: tourId }, { title: 1 }).lean()
    : undefined
  const foundUs = origin?.source && [
    sourceName(origin.source),
    origin.channel && channels[origin.channel],
    origin.campaign,
  ]
  return (
    <Panel title="What they asked">
      {message ? <p className="ct-words">{message}</p> : <p className="ct-muted">No message.</p>}
      <KnownFacts
        facts={{
          Email: contactLink('mailto:', email),
          Phone: contactLink('tel:', phone),
          Tour: tour?.title ?? inquiry.tourInterest,
          Received: momentOf(inquiry.createdAt),
          Through: inquiry.source,
          From: [city, country].filter(Boolean).join(', '),
          'Found us by': foundUs && [...new Set(foundUs)].filter(Boolean).join(' · '),
          'Address check':
            email && labelOf(req, 'inquiries', 'verificationStatus', verificationStatus),
        }}
      />
      <p>
        <PersonLink id={inquiry.id} />
      </p>
    </Panel>
  )
}

/** An inquiry's page, above the fields that staff can change. */
export async function InquiryOverview({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const inquiry = await findOrRefuse(req, 'inquiries', id)
  const quotes = await quotesWhere(req, { inquiry: { equals: id } })
  const bookings = await bookingsWhere(req, { inquiry: { equals: id } })
  return (
    <div className="ct-stack ct-record">
      <FollowSaves renderedAt={inquiry.updatedAt} />
      <Standing
        badges={
          <>
            <StatusBadge req={req} slug="inquiries" status={inquiry.status} />
            {inquiry.isDemo && <Badge>Demo record</Badge>}
          </>
        }
        next={nextStep({
          ...{ inquiry, quotes, age: formatDistance(inquiry.createdAt) },
          bookings: bookings.map((booking) => stateAt(booking, now())),
        })}
      >
        {canReply(inquiry) && <OpenReply isNext={inquiry.status === 'new'} />}
        <LinkButton label="Write a quote" href={`/admin/quote?inquiry=${id}`} />
        <LinkButton label="Make a booking" href={`/admin/enter-booking?inquiry=${id}`} />
      </Standing>
      <Question {...{ req, inquiry }} />
      <Entries
        title="Bookings"
        collection="bookings"
        entries={bookings.map((booking) => ({
          id: booking.id,
          title: `${booking.name} (${booking.reference})`,
          aside: <StateBadge booking={booking} />,
          details: [momentOf(booking.createdAt)],
        }))}
      />
      {quotes.length > 0 && (
        <Panel title="Quotes">
          <QuoteList quotes={quotes} />
        </Panel>
      )}
      <Panel title="Replies">
        <SentReplies {...{ req, inquiry }} />
        <Replying {...{ req, inquiry }} />
      </Panel>
    </div>
  )
}
