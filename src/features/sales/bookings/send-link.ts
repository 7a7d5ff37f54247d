import type { PayloadRequest } from 'payload'
import { button, facts, note, paragraph } from '@/features/platform/mail/letter'
import { now } from '@/lib/base/clock'
import { formatEuros } from '@/lib/base/money'
import { formatInstant } from '@/lib/base/time-zone'
import type { Booking } from '@/payload-types'
import { mailBooker } from './booking-mail'
import { bookingRows, tripOf } from './describe'
import { privateLink } from './links'
import { firstPaymentDue, takesFirstPayment } from './rules'

/** Mails the private link, which is also the link for paying, to the booking's own address. */
export async function sendLink(req: PayloadRequest, booking: Booking) {
  const trip = await tripOf(req, booking)
  const toPay = booking.enteredBy && takesFirstPayment(booking, now())
  await mailBooker(req, booking, {
    kind: 'booking-link',
    subject: toPay ? 'Your seats are held: please pay to confirm' : 'The link to your booking',
    body: [
      toPay
        ? paragraph(
            `A payment of ${formatEuros(firstPaymentDue(booking))} by ${formatInstant(new Date(booking.holdUntil ?? 0), trip.timeZone)} confirms them.`,
          )
        : undefined,
      facts(bookingRows(booking, trip)),
      button(toPay ? 'Pay for your booking' : 'View your booking', privateLink(req, booking)),
      note('Keep this link to yourself: it opens your booking without a password.'),
    ],
  })
}
