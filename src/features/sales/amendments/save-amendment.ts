import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { receiptRows, tripOf } from '@/features/sales/bookings/describe'
import { isKnownToBooker } from '@/features/sales/bookings/rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { supersedeAttempts } from '@/features/sales/payments/store'
import { linesOf } from '@/features/sales/statement/lines'
import { Refusal } from '@/lib/base/errors'
import { withCommas } from '@/lib/base/words'
import type { Booking } from '@/payload-types'
import { refundProposal } from './cancellation-rules'

const MAX_LINES = 5000

export async function requireAmendable(req: PayloadRequest, booking: Booking) {
  if (booking.status === 'cancelled') throw new Refusal(409, 'This booking is cancelled.')
  if (booking.isErased) throw new Refusal(409, 'This booking has been erased.')
  if (booking.resolution || (await tripOf(req, booking)).isCancelled)
    throw new Refusal(409, 'Its departure is cancelled. Move the booking, or cancel it.')
}

/** A lower price puts any surplus before the owner. A higher one first uses up a refund that still waits. */
function refundAfter(before: Booking, booking: Booking): Partial<Booking> | undefined {
  const rise = booking.priceCents - before.priceCents
  const due = booking.dueCents ?? 0
  const proposed = booking.proposedRefundCents ?? 0
  if (booking.status !== 'confirmed') return undefined
  if (rise < 0 && due < 0) return refundProposal(booking, -due)
  const used = Math.min(rise, due, proposed)
  return used > 0 ? { proposedRefundCents: proposed - used || null } : undefined
}

export async function saveAmendment(
  req: PayloadRequest,
  before: Booking,
  changes: Partial<Booking>,
) {
  if (linesOf({ ...before, ...changes }).length > MAX_LINES)
    throw new Refusal(409, `A booking can have ${withCommas(MAX_LINES)} lines at most.`)
  const booking = await saveBooking(req, before, { ...changes, isAmended: true })
  if (booking.priceRevision !== before.priceRevision || booking.priceCents < before.priceCents)
    await supersedeAttempts(req, booking.id)
  const refund = refundAfter(before, booking)
  return refund ? saveBooking(req, booking, refund) : booking
}

type News = {
  /** For the audit log, so it names nobody. */
  done: string
  /** A sentence for the booker. */
  change: string
}

/** Writes the audit entry, and mails the new statement. */
export async function announce(req: PayloadRequest, booking: Booking, { done, change }: News) {
  const summary = `Booking ${booking.reference}: ${done}`
  await audit(req, { action: 'amend', summary, record: booking.id })
  if (!isKnownToBooker(booking)) return
  const receipt = await receiptRows(req, booking)
  await mailBooker(req, booking, 'bookingAmended', { change, receipt })
}
