import type { PayloadRequest } from 'payload'
import { confirmBooking } from '@/features/sales/bookings/confirm-booking'
import { awaitsPayment, isHolding } from '@/features/sales/bookings/rules'
import { canBeSeated, withBooking } from '@/features/sales/bookings/save-booking'
import { supersedeAttempts } from '@/features/sales/payments/store'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { formatEuros } from '@/lib/base/money'

/** Confirms a checkout on which nothing is due now, as after a code for 100%. */
export const confirmWithoutPayment = (req: PayloadRequest, bookingId: string) =>
  withBooking(req, bookingId, async (booking) => {
    if (!awaitsPayment(booking)) return booking
    if (booking.firstPaymentCents)
      throw new Refusal(
        409,
        `A payment of ${formatEuros(booking.firstPaymentCents)} confirms this booking. Please choose a way to pay.`,
        { code: 'payment-due' },
      )
    if (!isHolding(booking, now()) || !(await canBeSeated(req, booking)))
      throw new Refusal(409, 'The seats or the last use of the code have gone to someone else.')
    await supersedeAttempts(req, booking.id)
    return confirmBooking(req, booking, now())
  })
