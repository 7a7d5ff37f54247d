import { formatEuros } from '@/lib/base/money'
import type { Refund } from '@/payload-types'
import { LinkButton } from '../panels/link-button'
import { Panel } from '../panels/panel'
import { KnownFacts, momentOf, Standing } from '../records/parts'
import { recordView } from '../records/record-view'
import { StatusBadge, TrialBadge } from '../records/status-badge'
import { bookingFacts } from './booking-facts'

const BY_HAND = 'Pay it yourself. The owner then records that on the booking.'

const nextSteps: Record<Refund['status'], string> = {
  requested: 'The site is sending it to the payment provider.',
  pending: 'The payment provider is paying it out. There is nothing to do.',
  done: 'It has gone back the way it was paid.',
  failed: `The payment provider could not pay it. ${BY_HAND}`,
  owed: `It cannot go back through a payment provider. ${BY_HAND}`,
  'paid-by-hand': 'It was paid back by hand.',
  dropped: 'It will not be paid.',
}

export const RefundView = recordView('refunds', async (req, refund) => {
  const booking = await bookingFacts(req, refund)
  const amount = formatEuros(refund.amountCents)
  return {
    title: `Refund of ${amount}${booking ? ` to ${booking.payer}` : ''}`,
    body: (
      <>
        <Standing
          badges={
            <>
              <StatusBadge req={req} slug="refunds" status={refund.status} />
              <TrialBadge req={req} mode={refund.mode} />
            </>
          }
          next={nextSteps[refund.status]}
        >
          {booking && <LinkButton label="Open the booking" href={booking.href} />}
        </Standing>
        <Panel title="Details">
          <KnownFacts
            facts={{
              Amount: amount,
              Reason: refund.reason,
              Problem: refund.error,
              ...booking?.facts,
              [refund.automatic ? 'Started by the site' : 'Started']: momentOf(refund.createdAt),
            }}
          />
        </Panel>
      </>
    ),
  }
})
