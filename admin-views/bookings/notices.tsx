import { Banner } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { alertsOf, alertTextOn } from '@/features/sales/bookings/alerts'
import { awaitsAnswer } from '@/features/sales/bookings/new-dates'
import { awaitsLink, isUnseenLapse } from '@/features/sales/bookings/rules'
import { formerPayerOf } from '@/features/sales/ledger/payers'
import { isOwedByHand } from '@/features/sales/ledger/refunds'
import { sharePayerName } from '@/features/sales/ledger/shares'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { formatInstant } from '@/lib/base/time-zone'
import { trialNotice } from '@/lib/base/trial-notice'
import { idOf } from '@/lib/cms/relation'
import type { PaymentAttempt, Refund } from '@/payload-types'
import { ActionButton } from '../panels/action-button'
import type { Situation } from './amendments/situation'

const Notice = ({ text, children }: { text: ReactNode; children?: ReactNode }) => (
  <div className="ct-notice">
    <div>{text}</div>
    {children && <div className="ct-row">{children}</div>}
  </div>
)

type Owed = Pick<Situation, 'booking' | 'isOwner'> & { refund: Refund; shares: PaymentAttempt[] }

function toWhomOf({ booking, refund, shares }: Owed) {
  const attempt = shares.find(({ id }) => id === idOf(refund.attempt))
  const traveller = sharePayerName(booking, attempt)
  if (traveller) return ` to ${traveller}, who paid through their own link`
  const former = formerPayerOf(booking, refund)
  return former ? ` to ${former.name}, who held this booking before` : ''
}

const OwedRefund = (owed: Owed) => {
  const { refund, isOwner } = owed
  const toWhom = toWhomOf(owed)
  const amount = formatEuros(refund.amountCents)
  return (
    <Notice text={`${amount} is owed${toWhom}, and must be paid by hand. ${refund.error ?? ''}`}>
      {isOwner && (
        <>
          <ActionButton
            label={`Record ${amount} as paid by hand`}
            path={`/api/refunds/${refund.id}/paid-by-hand`}
            primary
            question="Have you sent this money? It is written into the ledger."
          />
          <ActionButton
            label={`${amount} is no longer owed`}
            path={`/api/refunds/${refund.id}/drop`}
            question="Nothing is paid back, and the ledger stays as it is."
          />
        </>
      )}
    </Notice>
  )
}

type Props = Situation & Pick<Owed, 'shares'> & { refunds: Refund[] }

/** What waits for a decision on a booking, each with the buttons that put it aside. */
export function Notices({ booking, trip, isOwner, refunds, shares }: Props) {
  const { cancellationRequest: request, proposedRefundCents: proposed, status } = booking
  const path = `/api/bookings/${booking.id}`
  const trial = trialNotice(booking.mode)
  return (
    <>
      {trial && <Banner type="info">{trial}</Banner>}
      {awaitsLink(booking) && !booking.isErased && (
        <Banner type="info">
          This booking was imported. It gets no mail until you send its link.
        </Banner>
      )}
      {trip.isCancelled && status !== 'cancelled' && (
        <Notice text="Its departure is cancelled, and this booking is not yet moved or cancelled." />
      )}
      {booking.needsAttention && (
        <Notice
          text={alertsOf(booking).map((alert, index) => (
            <p key={index}>{alertTextOn(booking, alert)}</p>
          ))}
        >
          <ActionButton label="I have dealt with this" path={`${path}/mark-seen`} />
        </Notice>
      )}
      {isUnseenLapse(booking, now()) && (
        <Notice text="The hold has lapsed, and its seats are on sale again. It stays on Today until you renew the hold, cancel the booking or dismiss it.">
          <ActionButton label="Dismiss" path={`${path}/dismiss-lapse`} />
        </Notice>
      )}
      {request?.at && (
        <Notice
          text={`Asked to cancel on ${formatInstant(new Date(request.at), trip.timeZone)}, with the refund fixed at ${formatEuros(request.refundCents ?? 0)}.${request.message ? ` They wrote: “${request.message}”` : ''}`}
        >
          <ActionButton
            label="Drop the request"
            path={`${path}/dismiss-request`}
            question="The booking stands, and the fixed refund no longer holds."
          />
        </Notice>
      )}
      {awaitsAnswer(booking, trip) && (
        <Notice
          text={`The dates were ${booking.formerDates}, and the booker is asked to accept the new ones by ${formatDay(booking.answerBy ?? '')}. Until they do, cancelling refunds everything.`}
        >
          <ActionButton
            label="They accept the new dates"
            path={`${path}/accept-dates`}
            body={{ dates: trip.dates }}
            question="Do this only if they have told you so. The cancellation scale then applies again."
          />
        </Notice>
      )}
      {Boolean(proposed) && (
        <Notice
          text={`A refund of ${formatEuros(proposed ?? 0)} waits for the owner’s approval.`}
        />
      )}
      {refunds.filter(isOwedByHand).map((refund) => (
        <OwedRefund key={refund.id} {...{ booking, refund, shares, isOwner }} />
      ))}
    </>
  )
}
