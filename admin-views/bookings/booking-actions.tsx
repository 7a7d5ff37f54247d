import type { PayloadRequest } from 'payload'
import { isCorrectable } from '@/features/sales/amendments/correct-entry'
import type { Step } from '@/features/sales/bookings/next-steps'
import { formatEuros } from '@/lib/base/money'
import type { Payment } from '@/payload-types'
import { ActionButton } from '../panels/action-button'
import { ActionForm } from '../panels/action-form'
import { AmendmentMenu } from './amendment-menu'
import { moneyAmendments } from './amendments/money'
import { peopleAmendments } from './amendments/people'
import { seatAmendments } from './amendments/seats'
import type { Situation } from './amendments/situation'
import { GiveLink, NextSteps } from './next-steps'

function Corrections({ entries }: { entries: Payment[] }) {
  const isReversed = (entry: Payment) =>
    entries.some(({ kind, providerId }) => kind === 'correction' && providerId === entry.providerId)
  return entries
    .filter((entry) => isCorrectable(entry) && !isReversed(entry))
    .map(({ id, amountCents }) => (
      <ActionForm
        key={id}
        label={`Correct the entry of ${formatEuros(amountCents)}`}
        path={`/api/payments/${id}/correct`}
        inputs={[{ name: 'reason', label: 'What was wrong', type: 'text', required: true }]}
        question="A reversing entry is added. Record the right amount afterwards."
      />
    ))
}

type Props = { req: PayloadRequest; situation: Situation; entries: Payment[]; steps: Step[] }

export async function BookingActions({ req, situation, entries, steps }: Props) {
  const { booking } = situation
  const amendments = [
    ...(await peopleAmendments(req, situation)),
    ...moneyAmendments(situation),
    ...(await seatAmendments(req, situation)),
  ].filter((each) => each !== false)
  const inSteps = steps.flatMap(({ actions }) => actions)
  return (
    <AmendmentMenu
      {...{ amendments, inSteps }}
      steps={<NextSteps {...{ steps, situation, amendments }} />}
      inView={!inSteps.includes('give-link') && <GiveLink booking={booking} />}
      folded={
        <>
          <Corrections entries={entries} />
          <ActionButton
            label="Revoke the link"
            path={`/api/bookings/${booking.id}/revoke-link`}
            question="Every link given out so far stops working, the travellers’ own too. You can then give a new one."
          />
        </>
      }
    />
  )
}
