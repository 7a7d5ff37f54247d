import type { PayloadRequest } from 'payload'
import { formatEuros } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { mailStaffAbout } from './booking-mail'
import { saveBooking } from './save-booking'

/** Marks the booking until staff say that they have looked, and mails them why. */
export async function alertStaff(
  req: PayloadRequest,
  booking: Booking,
  subject: string,
  reason: string,
): Promise<Booking> {
  await mailStaffAbout(req, booking, 'bookingAlert', { subject, reason })
  return saveBooking(req, booking, {
    needsAttention: true,
    attention: [...(booking.attention ?? []), reason],
  })
}

export const UNTIL_CONFIRMED = 'This note goes by itself if the booking is confirmed.'

export const alertUntilConfirmed: typeof alertStaff = (req, booking, subject, reason) =>
  alertStaff(req, booking, subject, `${reason} ${UNTIL_CONFIRMED}`)

export async function alertIfOverpaid(req: PayloadRequest, booking: Booking) {
  const surplus = -(booking.dueCents ?? 0)
  if (surplus <= 0) return booking
  const reason = `${formatEuros(surplus)} more than the price has been paid.`
  return alertStaff(req, booking, 'A booking is overpaid', reason)
}
