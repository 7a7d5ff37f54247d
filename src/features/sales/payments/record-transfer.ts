import type { PayloadRequest } from 'payload'
import { seatsUnclaimed, without } from '@/features/catalog/seats/rules'
import { loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { audit } from '@/features/platform/audit/record'
import { alertIfOverpaid, alertStaff } from '@/features/sales/bookings/alert-staff'
import { mailReceipts } from '@/features/sales/bookings/booking-mail'
import { confirmBooking } from '@/features/sales/bookings/confirm-booking'
import { tripOf } from '@/features/sales/bookings/describe'
import { firstPaymentDue, isHolding } from '@/features/sales/bookings/rules'
import { canBeSeated, saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { paidAtOn, recordOnce } from '@/features/sales/ledger/entries'
import { paymentMethods, type RecordedMethod } from '@/features/sales/ledger/labels'
import { now } from '@/lib/base/clock'
import { addMonths, type Day } from '@/lib/base/day'
import { fieldRefusal } from '@/lib/base/errors'
import { formatEuros } from '@/lib/base/money'
import { idOf } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking, Payment } from '@/payload-types'
import { requireSameAmount } from './request-refund'
import { supersedeAttempts } from './store'

const MAX_YEARS_BACK = 10

type Received = {
  amountCents: number
  key: string
  method?: RecordedMethod
  /** The day on which the money came, if not today. */
  date?: Day
  note?: string
  /** How to recognise the bank statement's line that it was confirmed from. */
  bankLine?: Payment['bankLine']
}

function requirePossibleDate(date: Day) {
  const today = operatorDay()
  if (date > today) throw fieldRefusal('date', 'The date of a payment cannot be in the future.')
  if (date < addMonths(today, -12 * MAX_YEARS_BACK))
    throw fieldRefusal('date', `That is more than ${MAX_YEARS_BACK} years ago. Check the year.`)
}

/**
 * Whether the money came while the seats were held, and they are still free. The traveller was on
 * time, so the booking deadline does not count against them.
 */
async function cameInTime(req: PayloadRequest, booking: Booking, date: Day | undefined) {
  const { status, holdUntil } = booking
  if (!date || !holdUntil || status === 'cancelled' || firstPaymentDue(booking) > 0) return false
  if (date > operatorDay(new Date(holdUntil)) || (await tripOf(req, booking)).isCancelled)
    return false
  const others = without(await loadSeats(req, idOf(booking.departure)), booking.id)
  return seatsUnclaimed(others, viewNow()) >= booking.groupSize
}

/** Records money that staff have received. `key` stops a double click from recording it twice. */
export const recordTransfer = (
  req: PayloadRequest,
  bookingId: unknown,
  { amountCents, key, method = 'transfer', date, note, bankLine }: Received,
) =>
  withBooking(req, bookingId, async (stored) => {
    if (date) requirePossibleDate(date)
    const entry = {
      kind: 'charge',
      provider: method,
      providerId: `${stored.reference} ${key}`,
      currency: 'eur',
      amountCents,
      booking: stored.id,
      mode: stored.mode,
      paidAt: date ? paidAtOn(date).toISOString() : undefined,
      note: note || undefined,
      bankLine,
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
    const hasSeats = isHolding(booking, now())
      ? await canBeSeated(req, booking)
      : await cameInTime(req, booking, date)
    if (!hasSeats) return alertStaff(req, booking, { code: 'late-transfer', cents: amountCents })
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
