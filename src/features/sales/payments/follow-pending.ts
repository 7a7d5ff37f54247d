import type { PayloadRequest } from 'payload'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { alertStaff } from '@/features/sales/bookings/alert-staff'
import { isHolding } from '@/features/sales/bookings/rules'
import { canBeSeated, saveBooking } from '@/features/sales/bookings/save-booking'
import { now } from '@/lib/base/clock'
import type { Booking, PaymentAttempt } from '@/payload-types'
import { attemptsOf } from './attempts'

/** The payment stays pending until somebody does something in the operator's PayPal account. */
export async function askSellerToAct(
  req: PayloadRequest,
  booking: Booking,
  { amountCents, pendingReason }: PaymentAttempt,
) {
  if (!pendingReason) return booking
  const code = booking.status === 'confirmed' ? 'later-payment-pending' : 'first-payment-pending'
  return alertStaff(req, booking, { code, cents: amountCents, reason: pendingReason })
}

/**
 * A pending payment holds the seats for up to a week. If it fails, the booking falls back to its
 * original hold, which may have expired.
 */
export async function followPending(
  req: PayloadRequest,
  booking: Booking,
  justBegun: boolean,
): Promise<Booking> {
  const at = now()
  const pending = (await attemptsOf(req, booking.id)).some(
    ({ status, revision }) => status === 'processing' && revision === booking.priceRevision,
  )
  if (!pending && booking.status === 'processing') {
    const status = booking.addressConfirmedAt ? 'awaiting-transfer' : 'held'
    const stillHeld = isHolding(booking, at) && isHolding({ ...booking, status }, at)
    return saveBooking(req, booking, {
      status: stillHeld ? status : 'expired',
      processingUntil: null,
    })
  }
  const unpaid = ['held', 'awaiting-transfer', 'expired'].includes(booking.status)
  if (!pending || !justBegun || !unpaid || !(await canBeSeated(req, booking))) return booking
  return saveBooking(req, booking, {
    status: 'processing',
    processingUntil: new Date(at.getTime() + holdTimes.processing.ms).toISOString(),
  })
}
