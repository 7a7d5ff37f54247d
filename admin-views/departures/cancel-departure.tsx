import type { PayloadRequest } from 'payload'
import { REFUND } from '@/features/sales/amendments/cancel-departure'
import { refundIfWeCancel } from '@/features/sales/amendments/cancellation-rules'
import { awaitsLink } from '@/features/sales/bookings/rules'
import { formatEuros } from '@/lib/base/money'
import { count, withAnd } from '@/lib/base/words'
import type { Booking } from '@/payload-types'
import { ActionForm } from '../panels/action-form'
import type { Input } from '../panels/inputs'
import { departuresWithRoom } from './departure-options'

type Props = { req: PayloadRequest; id: string; bookings: Booking[] }

function earlierRefund({ returningCents, proposedRefundCents }: Booking) {
  const cents = (returningCents ?? 0) - (proposedRefundCents ?? 0)
  return cents > 0 ? `An earlier refund of ${formatEuros(cents)} goes back as well.` : undefined
}

function whyUntold(booking: Booking) {
  if (!booking.email) return 'They have no email address, so tell them yourself.'
  if (awaitsLink(booking))
    return 'This imported booking gets no mail. Send its link first, or tell them yourself.'
}

export async function CancelDeparture({ req, id, bookings }: Props) {
  const others = (await departuresWithRoom(req)).filter((other) => other.id !== id)
  // A booking that is not confirmed cannot be moved here, but its refund is shown like any other.
  const movesFor = ({ status, groupSize }: Booking) =>
    others.filter(({ free }) => status === 'confirmed' && free >= groupSize)
  const choiceFor = (booking: Booking): Input => ({
    name: booking.id,
    type: 'select',
    required: true,
    label: `${booking.name} (${booking.reference}), ${count(booking.groupSize, 'traveller')}`,
    hint: [earlierRefund(booking), whyUntold(booking)].filter(Boolean).join(' ') || undefined,
    options: [
      { value: REFUND, label: `Full refund of ${formatEuros(refundIfWeCancel(booking))}` },
      ...movesFor(booking).map((other) => ({
        value: other.id,
        label: `Move, at the same price, to ${other.name} (${other.free} free)`,
      })),
    ],
  })
  const untold = bookings.filter(whyUntold).map(({ name }) => name)
  const whoIsTold = untold.length
    ? `No mail goes to ${withAnd(untold)}, so tell them yourself. Any others are told.`
    : 'Every traveller is told.'
  return (
    <div className="ct-row">
      <ActionForm
        label="Cancel this departure"
        path={`/api/departures/${id}/cancel`}
        inputs={bookings
          .filter(({ status, paidCents }) => status === 'confirmed' || paidCents)
          .map(choiceFor)}
        nestUnder="choices"
        fixed={{ revisions: Object.fromEntries(bookings.map((each) => [each.id, each.revision])) }}
        question={`${whoIsTold} Unpaid holds end, and the refunds are sent. This cannot be undone.`}
      />
    </div>
  )
}
