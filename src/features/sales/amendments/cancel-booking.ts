import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { alertsOf, endsWhenCancelled, withAlerts } from '@/features/sales/bookings/alerts'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { wholeStake } from '@/features/sales/bookings/refund-rules'
import { isKnownToBooker } from '@/features/sales/bookings/rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { supersedeAttempts } from '@/features/sales/payments/store'
import { LABELS, totalCents, withLines } from '@/features/sales/statement/lines'
import type { Booking } from '@/payload-types'
import { cancellationCharge, NO_REQUEST, refundProposal } from './cancellation-rules'

export async function cancelWhole(
  req: PayloadRequest,
  booking: Booking,
  refund: number,
  mail: 'bookingCancelled' | 'departureCancelledRefunded',
) {
  const { paidCents } = wholeStake(booking)
  const keptEarlier = Math.max(0, booking.keptCents ?? 0)
  const alerts = alertsOf(booking).filter((alert) => !endsWhenCancelled(alert))
  await supersedeAttempts(req, booking.id)
  const cancelled = await saveBooking(req, booking, {
    ...withLines(booking, [
      {
        kind: 'cancelled',
        label: LABELS.cancelled,
        amountCents: keptEarlier - totalCents(booking),
      },
      cancellationCharge(paidCents - refund),
    ]),
    ...((paidCents || refund) > 0 && refundProposal(booking, refund)),
    ...withAlerts(alerts, { status: 'cancelled' }),
    status: 'cancelled',
    holdUntil: null,
    cancellationRequest: NO_REQUEST,
  })
  await audit(req, {
    action: 'cancel',
    summary: `Booking ${booking.reference}`,
    record: booking.id,
  })
  if (isKnownToBooker(booking)) await mailBooker(req, booking, mail, {})
  return cancelled
}
