import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import { audit } from '@/features/platform/audit/record'
import { calendarFile, mailBooker, mailStaffAbout } from '@/features/sales/bookings/booking-mail'
import { amendedContract } from '@/features/sales/bookings/contract'
import { receiptRows, tripOf } from '@/features/sales/bookings/describe'
import { awaitsAnswer, NO_QUESTION } from '@/features/sales/bookings/new-dates'
import { fullRefundCents } from '@/features/sales/bookings/refund-rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { Refusal } from '@/lib/base/errors'
import { formatEuros } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { cancelWhole } from './cancel-booking'

/** What the screen showed. A program may leave it out. */
export type Shown = { dates?: string; refundCents?: number }

function requireOpenQuestion(booking: Booking, trip: Trip, { dates }: Shown) {
  if (!awaitsAnswer(booking, trip))
    throw new Refusal(409, 'This booking has no change of dates to answer. Reload the page.')
  if (dates && dates !== trip.dates)
    throw new Refusal(409, `The dates have changed again, to ${trip.dates}. Reload the page.`)
}

export async function acceptDates(req: PayloadRequest, stored: Booking, shown: Shown) {
  const trip = await tripOf(req, stored)
  requireOpenQuestion(stored, trip, shown)
  const booking = await saveBooking(req, stored, NO_QUESTION)
  const summary = `Booking ${booking.reference}: ${trip.dates} accepted`
  await audit(req, { action: 'amend', summary, record: booking.id })
  const values = {
    change: `You have accepted the new dates, ${trip.dates}.`,
    receipt: await receiptRows(req, booking),
  }
  const files = [calendarFile(booking, trip), ...(await amendedContract(req, booking))]
  await mailBooker(req, booking, 'bookingAmended', values, files)
}

/** Frees the seats at once. The refund waits for the owner, like any other. */
export async function leaveOverDates(req: PayloadRequest, booking: Booking, shown: Shown) {
  requireOpenQuestion(booking, await tripOf(req, booking), shown)
  const refundCents = fullRefundCents(booking)
  const amount = formatEuros(refundCents)
  if ((shown.refundCents ?? refundCents) !== refundCents)
    throw new Refusal(
      409,
      `The refund is now ${amount}. Reload the page if you still want to leave.`,
    )
  await cancelWhole(req, booking, refundCents, 'bookingCancelled')
  await mailStaffAbout(req, booking, 'travellerLeaves', { amount })
}
