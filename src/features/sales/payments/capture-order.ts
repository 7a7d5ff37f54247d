import type { PayloadRequest } from 'payload'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { keepsSeats, stateAt } from '@/features/sales/bookings/rules'
import { canBeSeated, saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking, PaymentAttempt } from '@/payload-types'
import { attemptsWhere } from './attempts'
import { checkAttempt, providerOf } from './check-attempt'
import { isAbandoned } from './rules'
import { atProvider } from './start-payment'
import { changeAttempt } from './store'

const lacksSeats = (booking: Booking) =>
  ['held', 'expired'].includes(stateAt(booking, now())) && !keepsSeats(booking, now())

/** Renews a lapsed hold. If the seats have gone, abandons the order for good and returns false. */
const renewLapsedHold = (req: PayloadRequest, attempt: PaymentAttempt) =>
  withBooking(req, idOf(attempt.booking), async (booking) => {
    const at = now()
    if (!lacksSeats(booking) || isAbandoned(attempt, booking, at)) return true
    if (!(await canBeSeated(req, booking))) {
      await changeAttempt(req, attempt.id, { superseded: true })
      return false
    }
    await saveBooking(req, booking, {
      status: 'held',
      addressConfirmedAt: null,
      holdsNoSeats: false,
      holdUntil: new Date(at.getTime() + holdTimes.checkout.ms).toISOString(),
    })
    return true
  })

/** Anyone can ask for a capture, so an order that nobody has approved must not renew a hold. */
async function wasApprovedLate(req: PayloadRequest, attempt: PaymentAttempt, orderId: string) {
  const booking = await findOrRefuse(req, 'bookings', idOf(attempt.booking))
  if (attempt.status !== 'open' || !lacksSeats(booking)) return false
  return (
    (await atProvider(req, async () => providerOf(attempt)?.fetch(orderId)))?.status === 'approved'
  )
}

/**
 * Releases the seats after a failed capture. Otherwise a PayPal account whose payments are declined
 * could renew a hold again and again.
 */
const giveSeatsBack = (req: PayloadRequest, attempt: PaymentAttempt) =>
  withBooking(req, idOf(attempt.booking), async (booking) => {
    if (booking.status === 'held') await saveBooking(req, booking, { holdsNoSeats: true })
  })

/** PayPal takes no money before we capture, so a payer whose seats have gone is simply not charged. */
export async function captureOrder(req: PayloadRequest, orderId: string) {
  const [stored] = await attemptsWhere(req, {
    provider: { equals: 'paypal' },
    providerId: { equals: orderId },
  })
  if (!stored) throw new Refusal(404, 'There is no such order.')
  const isLate = await wasApprovedLate(req, stored, orderId)
  if (isLate && !(await renewLapsedHold(req, stored)))
    throw new Refusal(409, 'Your hold ran out and the seats have gone. You have not been charged.')
  const { status, declineReason } = await atProvider(req, () => checkAttempt(req, stored.id))
  if (status === 'paid' || status === 'processing')
    return { id: orderId, status: status === 'paid' ? 'COMPLETED' : 'PENDING' }
  if (isLate) await giveSeatsBack(req, stored)
  if (declineReason) throw new Refusal(402, declineReason)
  throw new Refusal(
    409,
    'This PayPal order is not approved, or no longer fits the booking. You have not been charged.',
  )
}
