import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { alertIfOverpaid, alertStaff } from '@/features/sales/bookings/alert-staff'
import { mailReceipts } from '@/features/sales/bookings/booking-mail'
import { confirmBooking } from '@/features/sales/bookings/confirm-booking'
import { firstPaymentDue, isHolding } from '@/features/sales/bookings/rules'
import { canBeSeated, saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { recordOnce } from '@/features/sales/ledger/entries'
import { paymentMethods } from '@/features/sales/ledger/labels'
import { now } from '@/lib/base/clock'
import { formatEuros } from '@/lib/base/money'
import { requireSameAmount } from './request-refund'
import { supersedeAttempts } from './store'

/** Records money that staff have received. `key` stops a double click from recording it twice. */
export const recordTransfer = (
  req: PayloadRequest,
  bookingId: unknown,
  {
    amountCents,
    key,
    method = 'transfer',
  }: { amountCents: number; key: string; method?: 'transfer' | 'cash' },
) =>
  withBooking(req, bookingId, async (stored) => {
    const entry = {
      kind: 'charge',
      provider: method,
      providerId: `${stored.reference} ${key}`,
      currency: 'eur',
      amountCents,
      booking: stored.id,
      mode: stored.mode,
    } as const
    const recorded = await recordOnce(req, entry)
    requireSameAmount(recorded.entry.amountCents, amountCents)
    if (!recorded.isNew) return stored
    const amount = formatEuros(amountCents)
    await audit(req, {
      action: 'payment',
      summary: `${paymentMethods[method]} of ${amount} on booking ${stored.reference}`,
      record: stored.id,
    })
    const booking = await saveBooking(req, stored)

    if (booking.status === 'confirmed') {
      await mailReceipts(req, booking, amountCents, 'paymentRecorded')
      await supersedeAttempts(req, booking.id)
      return alertIfOverpaid(req, booking)
    }
    if (!isHolding(booking, now()) || !(await canBeSeated(req, booking)))
      return alertStaff(req, booking, { code: 'late-transfer', cents: amountCents })
    if (firstPaymentDue(booking) > 0) {
      return alertStaff(req, booking, {
        code: 'short-transfer',
        cents: amountCents,
        askedCents: booking.firstPaymentCents,
        missingCents: firstPaymentDue(booking),
      })
    }
    await supersedeAttempts(req, booking.id)
    const paid = await saveBooking(req, booking, { method })
    return alertIfOverpaid(req, await confirmBooking(req, paid, now()))
  })
