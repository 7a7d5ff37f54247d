import { Link } from '@payloadcms/ui'
import { Banknote, CircleDot, Mail, MessageSquareText } from 'lucide-react'
import type { PayloadRequest } from 'payload'
import { timelineOf, type Event } from '@/features/office/timeline/booking-timeline'
import { clockTimeIn, zoneName } from '@/lib/base/time-zone'
import { formatDay } from '@/lib/base/day'
import { groupBy } from '@/lib/base/lists'
import { count } from '@/lib/base/words'
import { env } from '@/lib/env'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking } from '@/payload-types'
import { MessageText } from '../messages/message-text'
import { Panel } from '../panels/panel'
import './timeline.css'

const IN_VIEW = 8

const icons = { change: CircleDot, payment: Banknote, mail: Mail, message: MessageSquareText }

function Item({ event: { at, kind, title, details, href, text } }: { event: Event }) {
  const Icon = icons[kind]
  const link = (label: string) =>
    href && (
      <Link href={href} prefetch={false}>
        {label}
      </Link>
    )
  return (
    <li>
      <Icon size={16} role="img" aria-label={kind} />
      <div>
        {text ? (
          <details>
            <summary>{title}</summary>
            <MessageText {...text}>{link('Open the mail')}</MessageText>
          </details>
        ) : (
          link(title) || title
        )}
        <span className="ct-line ct-muted">{details.filter(Boolean).join(' · ')}</span>
      </div>
      <time className="ct-muted" dateTime={at}>
        {clockTimeIn(env().TIME_ZONE, new Date(at)).slice(11)}
      </time>
    </li>
  )
}

const Days = ({ events }: { events: Event[] }) =>
  [...groupBy(events, ({ at }) => operatorDay(new Date(at)))].map(([day, ofDay]) => (
    <div key={day} className="ct-timeline">
      <h3>{formatDay(day)}</h3>
      <ol>
        {ofDay.map((event) => (
          <Item key={event.id} event={event} />
        ))}
      </ol>
    </div>
  ))

export async function Timeline({ req, booking }: { req: PayloadRequest; booking: Booking }) {
  const events = await timelineOf(req, booking)
  const earlier = events.slice(IN_VIEW)
  return (
    <Panel title="Timeline">
      <Days events={events.slice(0, IN_VIEW)} />
      {earlier.length > 0 && (
        <details className="ct-earlier">
          <summary>{count(earlier.length, 'earlier event')}</summary>
          <Days events={earlier} />
        </details>
      )}
      <small className="ct-muted">Times are in {zoneName(env().TIME_ZONE)}.</small>
    </Panel>
  )
}
