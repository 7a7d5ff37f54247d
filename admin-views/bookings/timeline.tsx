import { Link } from '@payloadcms/ui'
import { Banknote, CircleDot, Mail, MessageSquareText, StickyNote } from 'lucide-react'
import type { UIFieldServerProps } from 'payload'
import { timelineOf, type Event } from '@/features/office/timeline/booking-timeline'
import { formerHoldersOf } from '@/features/sales/ledger/payers'
import { clockTimeIn, zoneName } from '@/lib/base/time-zone'
import { formatDay } from '@/lib/base/day'
import { groupBy } from '@/lib/base/lists'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { env } from '@/lib/env'
import { operatorDay } from '@/lib/env/operator-day'
import { BookingMessages } from '../messages/booking-messages'
import { MessageText } from '../messages/message-text'
import { ActionButton } from '../panels/action-button'
import { Panel } from '../panels/panel'
import { NoteForm } from './note-form'
import './timeline.css'

const IN_VIEW = 8

const icons = {
  change: CircleDot,
  payment: Banknote,
  mail: Mail,
  message: MessageSquareText,
  note: StickyNote,
}

function Subject({ event: { id, kind, title, href, text } }: { event: Event }) {
  const link = (label: string) =>
    href && (
      <Link href={href} prefetch={false}>
        {label}
      </Link>
    )
  if (!text) return link(title) || title
  if (kind === 'note')
    return (
      <>
        <div className="ct-note-head">
          {title}
          <ActionButton
            label="Delete"
            path={`/api/booking-notes/${id}/delete`}
            question="This note cannot be brought back."
          />
        </div>
        <MessageText {...text} />
      </>
    )
  return (
    <details>
      <summary>{title}</summary>
      <MessageText {...text}>{link('Open the mail')}</MessageText>
    </details>
  )
}

function Item({ event }: { event: Event }) {
  const { at, kind, details } = event
  const Icon = icons[kind]
  return (
    <li>
      <Icon size={16} role="img" aria-label={kind} />
      <div>
        <Subject event={event} />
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

/** A booking's payments, changes, mail and notes, under the ways to add a note or a message. */
export async function Timeline({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const booking = await findOrRefuse(req, 'bookings', id)
  const departure = await findOrRefuse(req, 'departures', idOf(booking.departure))
  const events = await timelineOf(req, booking)
  const earlier = events.slice(IN_VIEW)
  return (
    <div className="ct-stack ct-booking">
      <Panel title="Timeline">
        {!booking.isErased && (
          <NoteForm bookingId={booking.id} holder={formerHoldersOf(booking).length} />
        )}
        <BookingMessages {...{ req, booking, departure }} />
        <Days events={events.slice(0, IN_VIEW)} />
        {earlier.length > 0 && (
          <details className="ct-earlier">
            <summary>{count(earlier.length, 'earlier event')}</summary>
            <Days events={earlier} />
          </details>
        )}
        <small className="ct-muted">Times are in {zoneName(env().TIME_ZONE)}.</small>
      </Panel>
    </div>
  )
}
