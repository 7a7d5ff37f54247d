import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import { audit } from '@/features/platform/audit/record'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { receiptRows } from '@/features/sales/bookings/describe'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { currentIndexOf, travellersOf } from '@/features/sales/bookings/travellers'
import { supersedeAttempts } from '@/features/sales/payments/store'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import type { Booking } from '@/payload-types'
import { type Leaving, cancellationQuote, NO_REQUEST, refundProposal } from './cancellation-rules'

export async function cancelTraveller(
  req: PayloadRequest,
  booking: Booking,
  trip: Trip,
  leaving: Leaving,
) {
  const { groupSize, singleRooms } = booking
  if (booking.status !== 'confirmed' || groupSize === 1)
    throw new Refusal(
      409,
      'Only a confirmed party of two or more can lose a traveller. Cancel the whole booking.',
    )
  const place = currentIndexOf(booking, leaving.traveller ?? 0, leaving.travellerId)
  if (place === undefined)
    throw new Refusal(
      409,
      'The party has changed since this page was opened. Reload it, and choose again.',
    )
  if (place >= groupSize) throw fieldRefusal('traveller', 'The party has no such traveller.')
  if (leaving.singleRoom ? singleRooms === 0 : singleRooms === groupSize)
    throw fieldRefusal('singleRoom', 'Nobody in this party has such a room.')

  const { stake, refundCents } = cancellationQuote(booking, trip, leaving)
  await supersedeAttempts(req, booking.id)
  const smaller = await saveBooking(req, booking, {
    ...refundProposal(booking, refundCents, stake.paidCents - refundCents),
    groupSize: groupSize - 1,
    singleRooms: singleRooms - Number(Boolean(leaving.singleRoom)),
    priceCents: booking.priceCents - stake.priceCents,
    travellers: travellersOf(booking).filter((_, index) => index !== place),
    cancellationRequest: NO_REQUEST,
    revision: booking.revision + 1,
  })
  await audit(req, {
    action: 'cancel',
    summary: `One traveller of booking ${booking.reference}`,
    record: booking.id,
  })
  const receipt = await receiptRows(req, smaller, trip)
  await mailBooker(req, smaller, 'travellerCancelled', { receipt })
  return smaller
}
