import type { PayloadRequest } from 'payload'
import { todayOf } from '@/features/sales/bookings/describe'
import { firstPaymentDue, takesFirstPayment } from '@/features/sales/bookings/rules'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import type { Booking, PaymentAttempt } from '@/payload-types'
import { amountRange, whyNotPayable } from './amount-range'

/** What a traveller chose on the private page, and the revision and the particulars that it showed. */
export type AmountChoice = {
  amountCents?: number | null
  revision?: number | null
  particulars?: string
}

export const hasBalanceToPay = (booking: Booking, attempts: PaymentAttempt[]) =>
  booking.status === 'confirmed' &&
  (booking.dueCents ?? 0) > 0 &&
  !booking.resolution &&
  !attempts.some(({ status }) => status === 'processing')

export const takesPaymentByLink = (booking: Booking, attempts: PaymentAttempt[]) =>
  hasBalanceToPay(booking, attempts) || takesFirstPayment(booking, now())

export const amountRangeOf = async (req: PayloadRequest, booking: Booking) =>
  amountRange(
    booking,
    await todayOf(req, booking),
    booking.status === 'confirmed' ? 0 : firstPaymentDue(booking),
  )

/** The chosen amount if it may be paid, or else what is due. */
export async function amountToPay(req: PayloadRequest, booking: Booking, choice: AmountChoice) {
  // Otherwise a page that was left open would pay an instalment a second time.
  if ((choice.revision ?? booking.revision) !== booking.revision)
    throw new Refusal(409, 'Your booking has changed. Please check what is due now.', {
      code: 'booking-changed',
    })
  const range = await amountRangeOf(req, booking)
  const cents = choice.amountCents ?? range.dueCents
  const problem = whyNotPayable(range, cents)
  if (problem) throw fieldRefusal('amountCents', problem)
  return cents
}
