import { Link } from '@payloadcms/ui'
import type { Identity } from '@/features/office/people/identify'
import type { About } from '@/features/office/people/queries'
import { linkTarget } from '@/lib/base/link-target'
import { LinkedText } from '@/ui/linked-text'
import { ActionButton } from '../panels/action-button'
import { ActionForm } from '../panels/action-form'
import { Facts } from '../panels/facts'
import { Badge, Panel } from '../panels/panel'
import { consentStates, historyOf } from '../subscribers/subscriber-actions'
import { dayOf } from './entries'
import { Tags } from './tags'

type Props = { identity: Identity; about: About }

const lines = (values: string[], scheme?: string) =>
  values.length > 0 &&
  values.map((value) => (
    <a key={value} className="ct-line" href={scheme && linkTarget(scheme + value)}>
      {value}
    </a>
  ))

function Contact({ identity: { email, person }, about: { phones, place, since } }: Props) {
  const others = person.addresses.filter((address) => address !== email)
  const facts = {
    Email: email ? lines([email], 'mailto:') : 'None',
    'Other addresses': others.join(', '),
    Phone: lines(phones, 'tel:'),
    From: place,
    'Known since': since && dayOf(since),
  }
  return (
    <Panel title="Details">
      <Facts facts={Object.fromEntries(Object.entries(facts).filter(([, value]) => value))} />
    </Panel>
  )
}

const newsletterStates = {
  pending: <Badge tone="warning">Awaiting confirmation</Badge>,
  confirmed: <Badge tone="good">Subscribed</Badge>,
  unsubscribed: <Badge>Unsubscribed</Badge>,
}

const Newsletter = ({ about: { subscribers } }: Props) => (
  <Panel title="Newsletter and tags">
    {!subscribers.length && <p className="ct-muted">Not a subscriber, so they have no tags.</p>}
    {subscribers.map((subscriber) => (
      <div key={subscriber.id} className="ct-stack">
        <div className="ct-entry">
          <Link href={`/admin/collections/subscribers/${subscriber.id}`} prefetch={false}>
            {subscribers.length > 1 ? subscriber.email : 'Subscription'}
          </Link>
          {newsletterStates[subscriber.status]}
        </div>
        <p className="ct-muted">{historyOf(subscriber).join(' ')}</p>
        <Tags subscriberId={subscriber.id} tags={subscriber.tags ?? []} />
      </div>
    ))}
  </Panel>
)

const Consent = ({ about: { consents } }: Props) => (
  <Panel title="Advertising consent">
    {!consents.length && <p className="ct-muted">Not given.</p>}
    {consents.map(({ id, status, source, givenAt, confirmedAt, withdrawnAt }) => (
      <p key={id}>
        Consent is{' '}
        <Link href={`/admin/collections/consents/${id}`} prefetch={false}>
          {consentStates[status]}
        </Link>
        .
        <span className="ct-line ct-muted">
          {dayOf((status === 'withdrawn' ? withdrawnAt : confirmedAt) ?? givenAt)} · {source}
        </span>
      </p>
    ))}
  </Panel>
)

function Notes({ identity: { id, email }, about }: Props) {
  const { notes, held, inquiries, timelineNotes } = about
  const onBookings = [
    ...held,
    ...timelineNotes.map(({ booking, text }) => ({ ...booking, notes: text })),
  ]
  const onRecords = [
    ...onBookings.map((each) => ({ ...each, slug: 'bookings', on: `booking ${each.reference}` })),
    ...inquiries.map((each) => ({ ...each, slug: 'inquiries', on: 'an inquiry' })),
  ].filter((record) => record.notes)
  return (
    <Panel title="Notes">
      {email ? (
        <div className="ct-row">
          <ActionForm
            label="Add a note"
            path={`/api/people/${id}/note`}
            fixed={{ email }}
            sendsKey
            inputs={[
              {
                name: 'text',
                label: 'Note',
                type: 'lines',
                required: true,
                hint: 'For staff, but part of their export. It is deleted two years after today or after their last tour.',
              },
            ]}
          />
        </div>
      ) : (
        <p className="ct-muted">Without an address, write notes on their inquiry or booking.</p>
      )}
      <ul className="ct-records">
        {notes.map(({ id, text, author, writtenAt }) => (
          <li key={id}>
            <LinkedText text={text || 'Its text cannot be read with this site’s secret.'} />
            <div className="ct-entry">
              <small className="ct-muted">
                {dayOf(writtenAt)} · {author}
              </small>
              <div>
                <ActionButton
                  label="Delete"
                  path={`/api/people/notes/${id}/delete`}
                  question="This note cannot be brought back."
                />
              </div>
            </div>
          </li>
        ))}
        {onRecords.map(({ id, slug, on, notes }, index) => (
          <li key={index}>
            <LinkedText text={notes ?? ''} />
            <small className="ct-muted">
              On{' '}
              <Link href={`/admin/collections/${slug}/${id}`} prefetch={false}>
                {on}
              </Link>
            </small>
          </li>
        ))}
      </ul>
    </Panel>
  )
}

/** The side column of a person's page. */
export const Details = (props: Props) => (
  <>
    <Contact {...props} />
    <Notes {...props} />
    <Newsletter {...props} />
    <Consent {...props} />
  </>
)
