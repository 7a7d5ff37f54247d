import { randomUUID } from 'node:crypto'
import { Banner } from '@payloadcms/ui'
import type { PayloadRequest, UIFieldServerProps } from 'payload'
import { Fragment } from 'react'
import type { Trip } from '@/features/catalog/departures/queries'
import { cancellationQuote } from '@/features/sales/amendments/cancellation-rules'
import { isCorrectable } from '@/features/sales/amendments/correct-entry'
import { tripOf } from '@/features/sales/bookings/describe'
import { namedTravellers } from '@/features/sales/bookings/travellers'
import { entriesOf } from '@/features/sales/ledger/entries'
import { refundsWhere } from '@/features/sales/ledger/refunds'
import { formatEuros } from '@/lib/base/money'
import { formatInstant } from '@/lib/base/time-zone'
import { hasRole } from '@/lib/cms/access'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { Booking } from '@/payload-types'
import { departuresWithRoom } from '../departures/departure-options'
import { ActionButton } from '../panels/action-button'
import { ActionForm } from '../panels/action-form'
import type { Input } from '../panels/action-input'

type Props = { req: PayloadRequest; booking: Booking; trip: Trip; path: string; isOwner: boolean }

const otherAmount: Input[] = [
  {
    name: 'refundCents',
    label: 'Another refund, in euros',
    type: 'euros',
    hint: 'Leave it empty to refund the amount shown.',
  },
  { name: 'reason', label: 'Reason for another amount', type: 'text' },
]

function Cancel({ booking, trip, path, isOwner }: Props) {
  const option = (label: string, travellerId?: string) => ({
    value: travellerId ?? 'all',
    sends: { travellerId },
    label: `${label}: refund ${formatEuros(cancellationQuote(booking, trip, travellerId).refundCents)}`,
  })
  const travellers = booking.groupSize > 1 ? namedTravellers(booking) : []
  const options = [
    option('The whole booking'),
    ...travellers.map(({ id, name }) => option(name, id)),
  ]
  return (
    <ActionForm
      label="Cancel the booking"
      path={`${path}/cancel`}
      opened={booking.cancellationRequest?.at ? 'at first' : undefined}
      fixed={{ key: randomUUID(), approve: isOwner }}
      inputs={[
        { name: 'who', label: 'Who cancels', type: 'select', options },
        ...(isOwner ? otherAmount : []),
      ]}
      question={`The seats are freed and the traveller is told. ${isOwner ? 'The refund is sent.' : 'The refund waits for the owner.'}`}
    />
  )
}

async function Move({ req, booking, path }: Props) {
  const targets = (await departuresWithRoom(req)).filter(
    ({ id, free }) => id !== booking.departure && free >= booking.groupSize,
  )
  const options = targets.map(({ id, name }) => ({ value: id, label: name ?? '' }))
  if (!options.length) return null
  return (
    <ActionForm
      label="Move to another departure"
      path={`${path}/move`}
      fixed={{ key: randomUUID() }}
      inputs={[
        { name: 'departureId', label: 'New departure', type: 'select', options },
        { name: 'keepPrice', label: 'Keep the present price', type: 'checkbox' },
      ]}
      question="The seats and the money move, and the traveller is told."
    />
  )
}

async function Corrections({ req, booking }: Props) {
  const entries = await entriesOf(req, booking.id)
  const open = entries.filter(
    (entry) =>
      isCorrectable(entry) &&
      !entries.some(
        ({ kind, providerId }) => kind === 'correction' && providerId === entry.providerId,
      ),
  )
  return open.map(({ id, amountCents }) => (
    <ActionForm
      key={id}
      label={`Correct the entry of ${formatEuros(amountCents)}`}
      path={`/api/payments/${id}/correct`}
      inputs={[{ name: 'reason', label: 'What was wrong', type: 'text', required: true }]}
      question="A reversing entry is added. Record the right amount afterwards."
    />
  ))
}

/** What waits for a decision on a booking, and the ways to change it. */
export async function ChangePanel({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const booking = await findOrRefuse(req, 'bookings', id)
  const trip = await tripOf(req, booking)
  const props = {
    req,
    booking,
    trip,
    path: `/api/bookings/${id}`,
    isOwner: hasRole(req.user, 'owner'),
  }
  const { path, isOwner } = props
  const { cancellationRequest: request, proposedRefundCents: proposed, status } = booking
  const owed = await refundsWhere(req, {
    booking: { equals: id },
    status: { in: ['failed', 'owed'] },
  })
  return (
    <div className="ct-stack">
      {request?.at && (
        <Banner type="error">
          Asked to cancel on {formatInstant(new Date(request.at), trip.timeZone)}, with the refund
          fixed at {formatEuros(request.refundCents ?? 0)}. {request.message}
        </Banner>
      )}
      {Boolean(proposed) && (
        <Banner type="error">
          A refund of {formatEuros(proposed ?? 0)} waits for the owner’s approval.
        </Banner>
      )}
      {owed.map((refund) => (
        <Banner key={refund.id} type="error">
          {formatEuros(refund.amountCents)} is owed, and must be paid by hand. {refund.error}
        </Banner>
      ))}
      <div className="ct-row">
        {isOwner && proposed != null && (
          <ActionForm
            label="Approve the refund"
            path={`${path}/approve-refund`}
            inputs={otherAmount}
            opened={proposed ? 'at first' : undefined}
            question={`${formatEuros(proposed)}, or the other amount if you gave one, goes back the way it came. This cannot be undone.`}
          />
        )}
        {isOwner &&
          owed.map((refund) => (
            <Fragment key={refund.id}>
              <ActionButton
                label={`Record ${formatEuros(refund.amountCents)} as paid by hand`}
                path={`/api/refunds/${refund.id}/paid-by-hand`}
                primary
                question="Have you sent this money? It is written into the ledger."
              />
              <ActionButton
                label={`${formatEuros(refund.amountCents)} is no longer owed`}
                path={`/api/refunds/${refund.id}/drop`}
                question="Nothing is paid back, and the ledger stays as it is."
              />
            </Fragment>
          ))}
        {status !== 'cancelled' && <Cancel {...props} />}
        {request?.at && (
          <ActionButton
            label="Drop the request"
            path={`${path}/dismiss-request`}
            question="The booking stands, and the fixed refund no longer holds."
          />
        )}
        {status === 'confirmed' && <Move {...props} />}
        <Corrections {...props} />
        <ActionButton label="Send the private link" path={`${path}/send-link`} />
        <ActionButton
          label="Revoke the link"
          path={`${path}/revoke-link`}
          question="Every link sent so far stops working. You can then send a new one."
        />
      </div>
    </div>
  )
}
