import type { PayloadRequest } from 'payload'
import { findConsent } from '@/features/platform/consent/advertising-consent'
import { advertisingRequest } from '@/features/platform/consent/links'
import { button, facts, paragraph } from '@/features/platform/mail/letter'
import { formatEuros } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { UNTIL_CONFIRMED } from './alert-staff'
import { mailBooker, mailStaffAbout, calendarFile } from './booking-mail'
import { bookingRows, receiptRows, tripOf } from './describe'
import { privateLink } from './links'
import { saveBooking } from './save-booking'

/** Confirms a booking whose seats are settled, and tells the traveller and the staff. */
export async function confirmBooking(
  req: PayloadRequest,
  unconfirmed: Booking,
  at: Date,
): Promise<Booking> {
  const attention = unconfirmed.attention?.filter((reason) => !reason.endsWith(UNTIL_CONFIRMED))
  const booking = await saveBooking(req, unconfirmed, {
    attention,
    needsAttention: Boolean(attention?.length),
    status: 'confirmed',
    confirmedAt: at.toISOString(),
    holdUntil: null,
  })
  const trip = await tripOf(req, booking)
  const receipt = facts(await receiptRows(req, booking, trip))
  const email = booking.email ?? ''
  await mailBooker(req, booking, {
    kind: 'booking-confirmation',
    subject: 'Your booking is confirmed',
    attachments: [calendarFile(booking, trip)],
    body: [
      paragraph(
        `Thank you, ${booking.name}. This mail is your receipt, and the attached file puts the tour in your calendar.`,
      ),
      facts(bookingRows(booking, trip)),
      receipt,
      button('View your booking', privateLink(req, booking)),
      paragraph('Keep this link to yourself: it opens your booking without a password.'),
      (await findConsent(req, email))?.status === 'pending' &&
        advertisingRequest(req.payload, email),
    ],
  })
  await mailStaffAbout(req, booking, {
    kind: 'booking-notification',
    subject: `New booking: ${formatEuros(booking.paidCents ?? 0)} paid`,
    body: [receipt],
  })
  return booking
}
