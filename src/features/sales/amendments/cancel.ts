import type { PayloadRequest } from 'payload'
import { tripOf } from '@/features/sales/bookings/describe'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { hasRole } from '@/lib/cms/access'
import type { Booking } from '@/payload-types'
import { approveRefund, type Approval } from './approve-refund'
import { cancelWhole } from './cancel-booking'
import { cancellationQuote } from './cancellation-rules'
import { dropTraveller, tellOfDrop, type Leaving } from './drop-traveller'

/** Frees the seats at once. The refund waits for the owner, unless the owner approves it in this call. */
export async function cancel(
  req: PayloadRequest,
  booking: Booking,
  { travellerId, ...input }: Partial<Leaving> & Approval & { approve?: boolean },
) {
  if (booking.status === 'cancelled') {
    if (travellerId) throw new Refusal(409, 'The whole booking has been cancelled.')
    return
  }
  const approves = input.approve || input.refundCents != null
  if (approves && !hasRole(req.user, 'owner'))
    throw new Refusal(403, 'Only the owner can approve or change a refund.')
  if (approves && booking.proposedRefundCents)
    throw new Refusal(409, 'An earlier refund on this booking waits for you. Approve it first.')

  const { refundCents } = cancellationQuote(booking, await tripOf(req, booking))
  const changed = travellerId
    ? await dropTraveller(req, booking, { ...input, travellerId })
    : await cancelWhole(req, booking, refundCents, 'bookingCancelled')
  if (input.refundCents && changed.proposedRefundCents == null)
    throw fieldRefusal('refundCents', 'This leaves nothing to refund. Leave the amount out.')
  const settled = approves ? await approveRefund(req, changed, input) : changed
  if (travellerId) await tellOfDrop(req, booking, settled, travellerId)
}
