import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { confirmedOn } from '@/features/sales/bookings/queries'
import { awaitsLink } from '@/features/sales/bookings/rules'
import { withBooking } from '@/features/sales/bookings/save-booking'
import { sendLinkFromStaff } from '@/features/sales/bookings/send-link'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { Booking } from '@/payload-types'

/** An imported booking whose link can be sent, and has not been. */
export const needsLink = (booking: Booking) =>
  awaitsLink(booking) && booking.status === 'confirmed' && Boolean(booking.email)

/** Sends each of a departure's imported bookings its private link, once. */
export async function sendLinks(req: PayloadRequest, departureId: unknown) {
  const departure = await findOrRefuse(req, 'departures', departureId)
  const waiting = (await confirmedOn(req, [departure.id])).filter(awaitsLink)
  let sent = 0
  for (const { id } of waiting) {
    const isSent = await withBooking(req, id, async (booking) => {
      if (!needsLink(booking)) return false
      await sendLinkFromStaff(req, booking)
      await audit(req, { action: 'send-link', summary: `Booking ${booking.reference}`, record: id })
      return true
    })
    if (isSent) sent++
  }
  const withoutEmail = waiting.filter(({ email }) => !email).length
  const message = [
    sent ? `${count(sent, 'link is on its', 'links are on their')} way.` : 'No link was sent.',
    ...(withoutEmail
      ? [`${count(withoutEmail, 'booking has', 'bookings have')} no email address.`]
      : []),
  ].join(' ')
  return { success: true, sent, withoutEmail, message }
}
