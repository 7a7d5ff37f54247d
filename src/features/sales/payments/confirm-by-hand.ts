import type { PayloadRequest } from 'payload'
import { seatsUnclaimed, without } from '@/features/catalog/seats/rules'
import { loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { audit } from '@/features/platform/audit/record'
import { withAlerts } from '@/features/sales/bookings/alerts'
import { confirmBooking } from '@/features/sales/bookings/confirm-booking'
import { tripOf } from '@/features/sales/bookings/describe'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { entriesOf } from '@/features/sales/ledger/entries'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { idOf } from '@/lib/cms/relation'
import { attemptsOf } from './attempts'
import { refundableCents } from './request-refund'
import { changeAttempt, supersedeAttempts } from './store'

/**
 * Confirms a booking whose payment was late or did not match. Staff may override the booking
 * deadline and the waiting list, but not the capacity.
 */
export const confirmByHand = (req: PayloadRequest, id: unknown) =>
  withBooking(req, id, async (booking) => {
    if (booking.status === 'confirmed') return
    if (booking.status === 'cancelled') throw new Refusal(409, 'This booking is cancelled.')
    if ((!booking.paidCents && booking.firstPaymentCents) || booking.returningCents)
      throw new Refusal(409, 'Nothing is paid on this booking, or its payment is being refunded.')
    if ((await tripOf(req, booking)).isCancelled)
      throw new Refusal(409, 'Its departure is cancelled.')
    const others = without(await loadSeats(req, idOf(booking.departure)), booking.id)
    if (seatsUnclaimed(others, viewNow()) < booking.groupSize)
      throw new Refusal(409, 'The departure does not have enough free seats.')

    for (const attempt of await attemptsOf(req, booking.id)) {
      if (await refundableCents(req, attempt))
        await changeAttempt(req, attempt.id, { outcome: 'applied' })
    }
    await supersedeAttempts(req, booking.id)
    const payment = (await entriesOf(req, booking.id)).find(({ kind }) => kind === 'charge')
    const method = booking.method ?? payment?.provider
    const ready = await saveBooking(req, booking, { ...withAlerts([]), method })
    await confirmBooking(req, ready, now())
    await audit(req, {
      action: 'confirm',
      summary: `Booking ${booking.reference}`,
      record: booking.id,
    })
  })
