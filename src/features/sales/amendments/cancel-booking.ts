import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { wholeStake } from '@/features/sales/bookings/refund-rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { supersedeAttempts } from '@/features/sales/payments/store'
import type { Booking } from '@/payload-types'
import { NO_REQUEST, refundProposal } from './cancellation-rules'

export async function cancelWhole(
  req: PayloadRequest,
  booking: Booking,
  refund: number,
  mail: 'bookingCancelled' | 'departureCancelledRefunded',
) {
  const { paidCents } = wholeStake(booking)
  await supersedeAttempts(req, booking.id)
  const money = paidCents ? refundProposal(booking, refund, paidCents - refund) : {}
  const cancelled = await saveBooking(req, booking, {
    ...money,
    status: 'cancelled',
    holdUntil: null,
    cancellationRequest: NO_REQUEST,
  })
  await audit(req, {
    action: 'cancel',
    summary: `Booking ${booking.reference}`,
    record: booking.id,
  })
  // Someone who abandoned a checkout does not think of it as a booking, so they get no mail.
  if (
    booking.status === 'confirmed' ||
    booking.addressConfirmedAt ||
    booking.enteredBy ||
    paidCents
  ) {
    await mailBooker(req, booking, mail, {})
  }
  return cancelled
}
