import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { alertsOf, alertTextOn, withAlerts } from '@/features/sales/bookings/alerts'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'

export const markAsSeen = (req: PayloadRequest, id: unknown) =>
  withBooking(req, id, async (booking) => {
    if (!booking.needsAttention) return
    await saveBooking(req, booking, withAlerts([]))
    await audit(req, {
      action: 'review',
      summary: `Booking ${booking.reference}: ${alertsOf(booking)
        .map((alert) => alertTextOn(booking, alert))
        .join(' ')}`,
      record: booking.id,
    })
  })
