import type { PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import { formatEuros } from '@/lib/base/money'
import { formatInstant } from '@/lib/base/time-zone'
import type { Booking } from '@/payload-types'
import { mailBooker } from './booking-mail'
import { tripOf } from './describe'
import { awaitsLink, firstPaymentDue, takesFirstPayment } from './rules'
import { saveBooking } from './save-booking'

/** Mails the private link, which is also the link for paying, to the booking's own address. */
export async function sendLink(req: PayloadRequest, booking: Booking) {
  if (!(booking.enteredBy || booking.heldByStaff) || !takesFirstPayment(booking, now()))
    return mailBooker(req, booking, 'bookingLink', {})
  const { timeZone } = await tripOf(req, booking)
  await mailBooker(req, booking, 'paymentLink', {
    amount: formatEuros(firstPaymentDue(booking)),
    heldUntil: formatInstant(new Date(booking.holdUntil ?? 0), timeZone),
  })
}

/** From here on, an imported booking gets mail like any other. */
export async function sendLinkFromStaff(req: PayloadRequest, booking: Booking) {
  const linkSentAt = now().toISOString()
  await sendLink(
    req,
    awaitsLink(booking) ? await saveBooking(req, booking, { linkSentAt }) : booking,
  )
}
