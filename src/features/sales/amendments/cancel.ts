import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import { audit } from '@/features/platform/audit/record'
import { facts, paragraph } from '@/features/platform/mail/letter'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { bookingRows, receiptRows, tripOf } from '@/features/sales/bookings/describe'
import {
  refundCents,
  requestedRefundCents,
  travellerStake,
  wholeStake,
  type Stake,
} from '@/features/sales/bookings/refund-rules'
import { policyOf } from '@/features/sales/bookings/rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { placeOf, travellersOf } from '@/features/sales/bookings/travellers'
import { supersedeAttempts } from '@/features/sales/payments/attempts'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { dayIn } from '@/lib/base/time-zone'
import { hasRole } from '@/lib/cms/access'
import type { Booking } from '@/payload-types'
import { approveRefund, type Approval } from './approve-refund'
import { changeOnce } from './once'

export type Leaving = { traveller?: number | null; travellerId?: string; singleRoom?: boolean }

/** What cancelling today would give back, for the whole booking or for one traveller. */
export function cancellationQuote(
  booking: Booking,
  trip: Trip,
  { traveller, singleRoom = false }: Leaving = {},
): { stake: Stake; refundCents: number } {
  const stake = traveller == null ? wholeStake(booking) : travellerStake(booking, singleRoom)
  // Money bought nothing if the booking never got its seats, or if the tour does not run.
  if (booking.status !== 'confirmed' || trip.isCancelled)
    return { stake, refundCents: stake.paidCents }
  const request = booking.cancellationRequest
  if (request?.at && traveller == null)
    return { stake, refundCents: requestedRefundCents(request, stake) }
  const day = dayIn(trip.timeZone, request?.at ? new Date(request.at) : now())
  return { stake, refundCents: refundCents(policyOf(booking), stake, day, trip.startDate) }
}

export const NO_REQUEST = { at: null, refundCents: null, paidCents: null, message: null }

/** The changes that put a refund before the owner, less what has gone ahead of it, and note what is kept. */
export function proposing(booking: Booking, refund: number, kept = 0) {
  const ahead = booking.refundedAheadCents ?? 0
  const gone = Math.min(ahead, refund)
  return {
    proposedRefundCents: (booking.proposedRefundCents ?? 0) + refund - gone,
    keptCents: (booking.keptCents ?? 0) + kept,
    ...(gone > 0 && { refundedAheadCents: ahead - gone }),
  }
}

export async function cancelWhole(
  req: PayloadRequest,
  booking: Booking,
  refund: number,
  notice: { subject: string; text: string },
) {
  const { paidCents } = wholeStake(booking)
  await supersedeAttempts(req, booking.id)
  const money = paidCents ? proposing(booking, refund, paidCents - refund) : {}
  const cancelled = await saveBooking(req, booking, {
    ...money,
    status: 'cancelled',
    holdUntil: null,
    cancellationRequest: NO_REQUEST,
  })
  await audit(req, {
    action: 'cancel',
    summary: `Booking ${booking.reference}`,
    record: booking.id,
  })
  // An abandoned checkout is no booking to the person who left it.
  if (
    booking.status === 'confirmed' ||
    booking.addressConfirmedAt ||
    booking.enteredBy ||
    paidCents
  ) {
    await mailBooker(req, booking, {
      kind: 'booking-cancellation',
      subject: notice.subject,
      body: [paragraph(notice.text), facts(bookingRows(booking, await tripOf(req, booking)))],
    })
  }
  return cancelled
}

async function cancelTraveller(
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
  const place = placeOf(booking, leaving.traveller ?? 0, leaving.travellerId)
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
    ...proposing(booking, refundCents, stake.paidCents - refundCents),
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
  await mailBooker(req, smaller, {
    kind: 'booking-change',
    subject: 'One traveller is cancelled',
    body: [
      paragraph(
        'The rest of your booking stands. If a refund is due, we will write to you about it separately.',
      ),
      facts([...bookingRows(smaller, trip), ...(await receiptRows(req, smaller, trip))]),
    ],
  })
  return smaller
}

const BY_TRAVELLER = {
  subject: 'Your booking is cancelled',
  text: 'If a refund is due, we will write to you about it separately.',
}

/** Frees the seats at once. The refund waits for the owner, unless it is the owner who approves it with this. */
export const cancel = (
  req: PayloadRequest,
  id: unknown,
  input: Leaving & Approval & { key?: string; approve?: boolean },
) =>
  changeOnce(req, id, input.key, async (booking) => {
    if (booking.status === 'cancelled') return
    if ((input.approve || input.refundCents != null) && !hasRole(req.user, 'owner'))
      throw new Refusal(403, 'Only the owner can approve or change a refund.')
    if (booking.proposedRefundCents && (input.approve || input.refundCents != null))
      throw new Refusal(409, 'An earlier refund on this booking waits for you. Approve it first.')
    const trip = await tripOf(req, booking)
    const changed =
      input.traveller == null
        ? await cancelWhole(
            req,
            booking,
            cancellationQuote(booking, trip).refundCents,
            BY_TRAVELLER,
          )
        : await cancelTraveller(req, booking, trip, input)
    if (input.approve || input.refundCents != null) await approveRefund(req, changed, input)
  })
