import type { PayloadRequest } from 'payload'
import { tripOf } from '@/features/sales/bookings/describe'
import { Refusal } from '@/lib/base/errors'
import { hasRole } from '@/lib/cms/access'
import { approveRefund, type Approval } from './approve-refund'
import { cancelWhole } from './cancel-booking'
import { cancelTraveller } from './cancel-traveller'
import { type Leaving, cancellationQuote } from './cancellation-rules'
import { changeOnce } from './once'

/**
 * Frees the seats at once. The refund waits for the owner's approval, unless the owner approves it
 * in this same request.
 */
export const cancel = (
  req: PayloadRequest,
  id: unknown,
  input: Leaving & Approval & { key?: string; approve?: boolean },
) =>
  changeOnce(req, id, input.key, async (booking) => {
    if (booking.status === 'cancelled') return
    if ((input.approve || input.refundCents != null) && !hasRole(req.user, 'owner'))
      throw new Refusal(403, 'Only the owner can approve or change a refund.')
    if (booking.proposedRefundCents && (input.approve || input.refundCents != null))
      throw new Refusal(409, 'An earlier refund on this booking waits for you. Approve it first.')
    const trip = await tripOf(req, booking)
    const changed =
      input.traveller == null
        ? await cancelWhole(
            req,
            booking,
            cancellationQuote(booking, trip).refundCents,
            'bookingCancelled',
          )
        : await cancelTraveller(req, booking, trip, input)
    if (input.approve || input.refundCents != null) await approveRefund(req, changed, input)
  })
