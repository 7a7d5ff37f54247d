import type { PayloadRequest } from 'payload'
import { audit } from '@/features/audit/record'
import { facts, paragraph } from '@/features/mail/letter'
import { mailBooker } from './booking-mail'
import { bookingRows, tripOf } from './describe'
import { saveBooking, withBooking } from './save-booking'

/** Frees the seats. It moves no money: a refund is the owner's separate decision. */
export const cancelBooking = (req: PayloadRequest, id: unknown) =>
  withBooking(req, id, async (booking) => {
    if (booking.status === 'cancelled') return
    await saveBooking(req, booking, { status: 'cancelled', holdUntil: null })
    await audit(req, {
      action: 'cancel',
      summary: `Booking ${booking.reference}`,
      record: booking.id,
    })
    if (booking.status !== 'confirmed' && booking.status !== 'awaiting-transfer') return
    await mailBooker(req, booking, {
      kind: 'booking-cancellation',
      subject: 'Your booking is cancelled',
      body: [
        facts(bookingRows(booking, await tripOf(req, booking))),
        paragraph('If a refund is due, we will write to you about it separately.'),
      ],
    })
  })
