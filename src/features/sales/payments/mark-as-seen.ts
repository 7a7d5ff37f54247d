import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'

export const markAsSeen = (req: PayloadRequest, id: unknown) =>
  withBooking(req, id, async (booking) => {
    if (!booking.needsAttention) return
    await saveBooking(req, booking, { needsAttention: false, attention: [] })
    await audit(req, {
      action: 'review',
      summary: `Booking ${booking.reference}: ${booking.attention?.join(' ')}`,
      record: booking.id,
    })
  })
