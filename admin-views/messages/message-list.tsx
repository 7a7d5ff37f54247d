import { Link } from '@payloadcms/ui'
import { departurePath } from '@/features/catalog/departures/addresses'
import type { ListedMessage } from '@/features/trips/messages/list-messages'
import type { Named } from '@/features/trips/messages/recipients'
import { formatDay } from '@/lib/base/day'
import { count, withAnd } from '@/lib/base/words'
import { env } from '@/lib/env'
import { ActionButton } from '../panels/action-button'
import { formatMoment } from '../panels/format-moment'
import { Badge } from '../panels/panel'
import { Composer } from './composer'
import { MessageText } from './message-text'

type Props = { message: ListedMessage }

function factsOf(message: ListedMessage) {
  const { status, audience, recipients, sendOn, time, closedAt, laterBookers, author } = message
  const reached = recipients.filter(({ isLeftOut }) => !isLeftOut).length
  const to =
    audience === 'person'
      ? recipients[0]?.name
      : audience === 'chosen'
        ? count(status === 'cancelled' ? recipients.length : reached, 'chosen booking')
        : `the whole departure${status === 'sent' ? ` (${count(reached, 'recipient')})` : ''}`
  return [
    closedAt ? formatMoment(closedAt, env().TIME_ZONE) : `${formatDay(sendOn ?? '')}, ${time}`,
    `To ${to}${laterBookers ? ' and later bookers' : ''}`,
    author,
  ].join(' · ')
}

function State({ message: { status, hold, audience, recipients } }: Props) {
  if (status === 'cancelled') return <Badge>Cancelled</Badge>
  if (audience !== 'departure' && recipients.every(({ isLeftOut }) => isLeftOut))
    return <Badge tone="bad">{status === 'sent' ? 'Not sent' : 'Will not be sent'}</Badge>
  if (status === 'sent') return <Badge tone="good">Sent</Badge>
  return hold ? <Badge tone="bad">Waits for you</Badge> : <Badge tone="warning">Scheduled</Badge>
}

/** It stays once a colleague or the job has closed the message, so that an open form keeps its text. */
function ScheduledActions({ message }: Props) {
  const { id, status, audience, subject, body, sendOn, laterBookers, files } = message
  const path = `/api/staff-messages/${id}`
  return (
    <div className="ct-row">
      <Composer
        label="Change"
        isTooLate={status !== 'scheduled'}
        path={`${path}/change`}
        time={message.time}
        fixed={{ revision: message.revision }}
        isToDeparture={audience === 'departure'}
        initial={{ subject, body, sendOn, laterBookers, files }}
      />
      {status === 'scheduled' && (
        <ActionButton
          label="Cancel the message"
          path={`${path}/cancel`}
          question={`Nobody will get “${subject}”.`}
        />
      )}
    </div>
  )
}

function LaterBookers({ message, confirmed }: Props & { confirmed: Named[] }) {
  const { id, subject, laterBookers, hold, recipients } = message
  const path = `/api/staff-messages/${id}/later-bookers`
  const missed = confirmed.filter(({ key }) => !recipients.some((each) => each.key === key))
  const now = missed.length ? ` It goes now to ${withAnd(missed.map(({ name }) => name))}.` : ''
  return (
    <div className="ct-row">
      {(!laterBookers || hold) && (
        <ActionButton
          label="Send it to later bookers"
          path={path}
          body={{ laterBookers: true }}
          question={`Whoever books until the tour ends gets “${subject}”.${now}`}
        />
      )}
      {laterBookers && (
        <ActionButton label="Stop for later bookers" path={path} body={{ laterBookers: false }} />
      )}
    </div>
  )
}

/** Set on a departure's page. `confirmed` is left out once it can get no later bookers. */
type OnDeparture = { departure?: { confirmed?: Named[] } }

function Item({ message, departure }: Props & OnDeparture) {
  const { subject, body, files, recipients, status, audience } = message
  const isScheduled = status === 'scheduled'
  const confirmed = status === 'sent' && audience === 'departure' && departure?.confirmed
  // Elsewhere it would look as if a change were for this one booking.
  const isChangedHere = departure || audience === 'person'
  const hold = (isScheduled || confirmed) && message.hold
  const advice = isScheduled
    ? 'It waits until you have changed or cancelled it.'
    : 'Later bookers do not get it until you say so again.'
  return (
    <li className="ct-sent">
      <div className="ct-row">
        <b>{subject}</b>
        <State message={message} />
      </div>
      <span className="ct-muted">{factsOf(message)}</span>
      {hold && (
        <p className="ct-warning">
          {hold} {advice}
        </p>
      )}
      <details open={Boolean(hold) || undefined}>
        <summary>{recipients.length ? 'Text and recipients' : 'Text'}</summary>
        <div className="ct-stack">
          <MessageText {...{ body, files }} />
          <ul className="ct-recipients">
            {recipients.map(({ id, bookingId, name, state }) => (
              <li key={id}>
                {bookingId ? (
                  <Link href={`/admin/collections/bookings/${bookingId}`} prefetch={false}>
                    {name}
                  </Link>
                ) : (
                  <span>{name}</span>
                )}
                <span className="ct-muted">{state}</span>
              </li>
            ))}
          </ul>
          {confirmed && <LaterBookers {...{ message, confirmed }} />}
        </div>
      </details>
      {isChangedHere && <ScheduledActions message={message} />}
      {isScheduled && !isChangedHere && (
        <p>
          <Link href={departurePath(message.departureId ?? '', 'messages')} prefetch={false}>
            Change it on the departure’s page
          </Link>
        </p>
      )}
    </li>
  )
}

export const MessageList = ({ messages, departure }: { messages: ListedMessage[] } & OnDeparture) =>
  messages.length > 0 && (
    <ul className="ct-records">
      {messages.map((message) => (
        <Item key={message.id} {...{ message, departure }} />
      ))}
    </ul>
  )
