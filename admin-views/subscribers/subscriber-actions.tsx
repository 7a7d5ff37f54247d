import type { UIFieldServerProps } from 'payload'
import { findConsent } from '@/features/consent/advertising-consent'
import { ActionButton } from '../panels/action-button'

const consentStates = {
  pending: 'awaiting confirmation',
  confirmed: 'given',
  withdrawn: 'withdrawn',
  none: 'not given',
}

export async function SubscriberActions({ id, data, req }: UIFieldServerProps) {
  if (!id || !data.email) return null
  const consent = await findConsent(req, data.email)
  return (
    <div className="ct-stack">
      {data.status === 'pending' && (
        <ActionButton
          label={data.confirmationSentAt ? 'Resend confirmation' : 'Send confirmation'}
          path={`/api/subscribers/${id}/resend-confirmation`}
        />
      )}
      <p className="ct-muted">Advertising consent: {consentStates[consent?.status ?? 'none']}.</p>
    </div>
  )
}
