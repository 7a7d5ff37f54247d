import type { UIFieldServerProps } from 'payload'
import { optInTime } from '@/features/contacts/subscribers/queries'
import { findConsent } from '@/features/platform/consent/advertising-consent'
import { env } from '@/lib/env'
import type { Subscriber } from '@/payload-types'
import { FollowSaves } from '../bookings/follow-saves'
import { ActionButton } from '../panels/action-button'
import { formatMoment } from '../panels/format-moment'
import { Badge } from '../panels/panel'
import { PersonLink } from '../people/link'
import { labelOf, StatusBadge } from '../records/status-badge'

export const consentStates = {
  pending: 'awaiting confirmation',
  confirmed: 'given',
  withdrawn: 'withdrawn',
  none: 'not given',
}

const ways = {
  link: 'by following our link',
  staff: 'by asking staff',
  import: 'according to an imported file',
}

const on = (instant: string) => `on ${formatMoment(instant, env().TIME_ZONE)}`

/** The evidence to show if the person asks why they get our mail. */
export function historyOf(subscriber: Subscriber) {
  const { status, confirmedBy, confirmedAt, confirmationSentAt } = subscriber
  const { unsubscribedAt, unsubscribedBy } = subscriber
  const optedInAt = optInTime(subscriber)
  return [
    optedInAt && `Opted in ${on(optedInAt)}, ${ways[confirmedBy ?? 'import']}.`,
    confirmedBy === 'import' && confirmedAt && `Imported as opted in ${on(confirmedAt)}.`,
    confirmedBy === 'import' && !optedInAt && 'The file did not say when they opted in.',
    status === 'unsubscribed' &&
      unsubscribedAt &&
      `Unsubscribed ${[on(unsubscribedAt), unsubscribedBy && ways[unsubscribedBy]].filter(Boolean).join(', ')}.`,
    status !== 'confirmed' && confirmationSentAt && `Asked to confirm ${on(confirmationSentAt)}.`,
  ].filter((line) => typeof line === 'string')
}

export async function SubscriberActions({ id, req }: UIFieldServerProps) {
  const subscriber =
    id && (await req.payload.findByID({ collection: 'subscribers', id, disableErrors: true, req }))
  if (!subscriber) return null
  const { email, status, confirmationSentAt } = subscriber
  const check = labelOf(req, 'subscribers', 'verificationStatus', subscriber.verificationStatus)
  const consent = await findConsent(req, email)
  return (
    <div className="ct-stack">
      <FollowSaves renderedAt={subscriber.updatedAt} />
      <div className="ct-row">
        <StatusBadge req={req} slug="subscribers" status={status} />
        {subscriber.isDemo && <Badge>Demo record</Badge>}
      </div>
      {historyOf(subscriber).map((line) => (
        <p key={line}>{line}</p>
      ))}
      <p className="ct-muted">Address check: {check?.toLowerCase() ?? 'not checked yet'}.</p>
      <p className="ct-muted">Advertising consent: {consentStates[consent?.status ?? 'none']}.</p>
      <p>
        <PersonLink id={id} />
      </p>
      {status === 'pending' && (
        <ActionButton
          label={confirmationSentAt ? 'Resend confirmation' : 'Send confirmation'}
          path={`/api/subscribers/${id}/resend-confirmation`}
        />
      )}
      {(status !== 'unsubscribed' || (consent && consent.status !== 'withdrawn')) && (
        <ActionButton
          label="Unsubscribe"
          path={`/api/subscribers/${id}/unsubscribe`}
          question="This stops the newsletter and withdraws their advertising consent. Only they can sign up again."
        />
      )}
    </div>
  )
}
