import type { PayloadRequest, Where } from 'payload'
import type { z } from 'zod'
import type { Trip } from '@/features/catalog/departures/queries'
import { mayMail } from '@/features/platform/mail/flood-guard'
import { cancellationQuote } from '@/features/sales/amendments/cancellation-rules'
import { mailBooker, mailStaffAbout } from '@/features/sales/bookings/booking-mail'
import { tripOf } from '@/features/sales/bookings/describe'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { awaitsLink } from '@/features/sales/bookings/rules'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { sendLink } from '@/features/sales/bookings/send-link'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { formatEuros } from '@/lib/base/money'
import { dayIn } from '@/lib/base/time-zone'
import { inTransaction } from '@/lib/db/transaction'
import type { Booking } from '@/payload-types'
import type { cancelRequestSchema } from './schema'

export const canBeCancelled = ({ status }: Booking, { startDate, timeZone }: Trip) =>
  status === 'confirmed' && dayIn(timeZone, now()) < startDate

/** Locks in today's refund, however long staff then take. The seats stay booked until they act. */
export const requestCancellation = (
  req: PayloadRequest,
  id: string,
  { message, refundCents: shown }: z.output<typeof cancelRequestSchema>,
) =>
  withBooking(req, id, async (booking) => {
    if (booking.cancellationRequest?.at) return
    const trip = await tripOf(req, booking)
    if (!canBeCancelled(booking, trip))
      throw new Refusal(409, 'This booking can no longer be cancelled here. Please write to us.')
    const { stake, refundCents } = cancellationQuote(booking, trip)
    const amount = formatEuros(refundCents)
    if (shown !== undefined && shown !== refundCents)
      throw new Refusal(
        409,
        `The refund is now ${amount}. Reload the page if you still want to cancel.`,
      )

    await saveBooking(req, booking, {
      cancellationRequest: {
        at: now().toISOString(),
        refundCents,
        paidCents: stake.paidCents,
        message,
      },
    })
    await mailBooker(req, booking, 'cancellationRequested', { amount })
    await mailStaffAbout(req, booking, 'travellerAsksToCancel', { amount, message })
  })

/**
 * Mails the links of an address's bookings to that address, without revealing whether it has any.
 */
export const resendLinks = (req: PayloadRequest, email: string) =>
  inTransaction(req, async () => {
    const notJustACheckout: Where[] = [
      { confirmedAt: { exists: true } },
      { addressConfirmedAt: { exists: true } },
      { enteredBy: { exists: true } },
      { heldByStaff: { equals: true } },
      { paidCents: { greater_than: 0 } },
    ]
    const found = await bookingsWhere(req, { email: { equals: email }, or: notJustACheckout })
    const bookings = found.filter((booking) => !awaitsLink(booking))
    if (!bookings.length || !(await mayMail(req, { name: 'booking-link', perDay: 3 }, email)))
      return
    for (const booking of bookings.slice(-3)) await sendLink(req, booking)
  })
