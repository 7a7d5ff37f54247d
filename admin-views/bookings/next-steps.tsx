import type { ReactNode } from 'react'
import type { Step, StepAction } from '@/features/sales/bookings/next-steps'
import { formatEuros } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { ActionButton } from '../panels/action-button'
import { AmendmentButton, type Offered } from './amendment-menu'
import type { Situation } from './amendments/situation'
import { CopyLink } from './copy-link'

export function GiveLink({ booking, primary }: { booking: Booking; primary?: boolean }) {
  const { id, email, isErased, linkVersion } = booking
  const path = `/api/bookings/${id}`
  if (isErased) return null
  return email ? (
    <ActionButton label="Send the private link" path={`${path}/send-link`} primary={primary} />
  ) : (
    <CopyLink key={linkVersion} path={`${path}/copy-link`} primary={primary} />
  )
}

type Call = { label: string; path: string; body?: object; question?: string }

/** The actions that need no form. */
function callsOf({ booking, trip }: Situation, { refund }: Step): { [Name in StepAction]?: Call } {
  const path = `/api/bookings/${booking.id}`
  return {
    'mark-seen': { label: 'I have dealt with this', path: `${path}/mark-seen` },
    'dismiss-lapse': { label: 'Dismiss', path: `${path}/dismiss-lapse` },
    'drop-request': {
      label: 'Drop the request',
      path: `${path}/dismiss-request`,
      question: 'The booking stands, and the fixed refund no longer holds.',
    },
    'accept-dates': {
      label: 'They accept the new dates',
      path: `${path}/accept-dates`,
      body: { dates: trip.dates },
      question: 'Do this only if they have told you so. The cancellation scale then applies again.',
    },
    ...(refund && {
      'paid-by-hand': {
        label: `Record ${formatEuros(refund.amountCents)} as paid by hand`,
        path: `/api/refunds/${refund.id}/paid-by-hand`,
        question: 'Have you sent this money? It is written into the ledger.',
      },
      'drop-refund': {
        label: `${formatEuros(refund.amountCents)} is no longer owed`,
        path: `/api/refunds/${refund.id}/drop`,
        question: 'Nothing is paid back, and the ledger stays as it is.',
      },
    }),
  }
}

type Props = { steps: Step[]; situation: Situation; amendments: Offered[] }

export function NextSteps({ steps, situation, amendments }: Props) {
  function buttonFor(step: Step, action: StepAction): ReactNode {
    const primary = step === steps[0] && action === step.actions[0]
    if (action === 'give-link')
      return <GiveLink key={action} booking={situation.booking} primary={primary} />
    const call = callsOf(situation, step)[action]
    if (call) return <ActionButton key={action} {...call} primary={primary} />
    const amendment = amendments.find((each) => each.step === action)
    return amendment && <AmendmentButton key={action} label={amendment.label} primary={primary} />
  }

  return (
    <section className="ct-next" aria-label="Next step" data-urgent={steps[0]?.isUrgent}>
      {steps.map((step, index) => (
        // A question that is open must not pass to another step when the page is refreshed.
        <div key={step.refund?.id ?? step.title} className="ct-next-step">
          <div>
            <span className="ct-muted">{index ? 'Also' : 'Next step'}</span>
            <h2>{step.title}</h2>
            {step.details?.filter(Boolean).map((text, line) => (
              <p key={line}>{text}</p>
            ))}
          </div>
          <div className="ct-row">{step.actions.map((action) => buttonFor(step, action))}</div>
        </div>
      ))}
    </section>
  )
}
