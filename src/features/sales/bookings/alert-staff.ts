import type { PayloadRequest } from 'payload'
import type { Booking } from '@/payload-types'
import { alertsOf, alertSubject, alertTextOn, withAlerts, type Alert } from './alerts'
import { mailStaffAbout } from './booking-mail'
import { saveBooking } from './save-booking'

/** Flags the booking until staff mark it as seen, and mails them the reason. */
export async function alertStaff(req: PayloadRequest, booking: Booking, alert: Alert) {
  await mailStaffAbout(req, booking, 'bookingAlert', {
    subject: alertSubject(alert),
    reason: alertTextOn(booking, alert),
  })
  return saveBooking(req, booking, withAlerts([...alertsOf(booking), alert], booking))
}

export async function alertIfOverpaid(req: PayloadRequest, booking: Booking) {
  const cents = -(booking.dueCents ?? 0)
  return cents > 0 ? alertStaff(req, booking, { code: 'overpaid', cents }) : booking
}
