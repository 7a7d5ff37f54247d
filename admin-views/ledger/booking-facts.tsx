import type { PayloadRequest } from 'payload'
import { tripOf } from '@/features/sales/bookings/describe'
import { payerName, type Part } from '@/features/sales/ledger/payers'
import { sharePayerName } from '@/features/sales/ledger/shares'
import { idOf } from '@/lib/cms/relation'
import type { Payment } from '@/payload-types'
import { recordLink } from '../records/parts'

/** Whose money a ledger entry or a refund is. Undefined if it belongs to no booking. */
export async function bookingFacts(req: PayloadRequest, part: Part & Pick<Payment, 'booking'>) {
  const { payload } = req
  const bookingId = idOf(part.booking)
  const attemptId = idOf(part.attempt)
  const options = { depth: 0, disableErrors: true, req }
  const booking =
    bookingId && (await payload.findByID({ collection: 'bookings', id: bookingId, ...options }))
  if (!booking) return undefined
  const attempt =
    attemptId &&
    (await payload.findByID({ collection: 'payment-attempts', id: attemptId, ...options }))
  const trip = await tripOf(req, booking)
  return {
    href: `/admin/collections/bookings/${booking.id}`,
    payer: sharePayerName(booking, attempt || undefined) ?? payerName(booking, part),
    facts: {
      Booking: recordLink('bookings', booking.id, `${booking.name} (${booking.reference})`),
      Trip: `${trip.title}, ${trip.dates}`,
    },
  }
}
