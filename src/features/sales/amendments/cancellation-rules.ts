import type { Trip } from '@/features/catalog/departures/queries'
import { awaitsAnswer } from '@/features/sales/bookings/new-dates'
import {
  fullRefundCents,
  noticeEnd,
  refundCents,
  requestedRefundCents,
  wholeStake,
  type Stake,
} from '@/features/sales/bookings/refund-rules'
import { policyOf } from '@/features/sales/bookings/rules'
import { travellerStake } from '@/features/sales/bookings/traveller-share'
import { LABELS, type NewLine } from '@/features/sales/statement/lines'
import { now } from '@/lib/base/clock'
import { dayIn } from '@/lib/base/time-zone'
import type { Booking } from '@/payload-types'

/** What cancelling today would give back, for the whole booking or for one traveller. */
export function cancellationQuote(
  booking: Booking,
  trip: Trip,
  travellerId?: string,
): { stake: Stake; refundCents: number } {
  const stake = travellerId ? travellerStake(booking, travellerId) : wholeStake(booking)
  const isOurDoing = trip.isCancelled || awaitsAnswer(booking, trip)
  if (isOurDoing && !travellerId) return { stake, refundCents: fullRefundCents(booking) }
  // Everything is refunded if the booking never got its seats, or we cancelled or changed the dates.
  if (booking.status !== 'confirmed' || isOurDoing) return { stake, refundCents: stake.paidCents }
  const request = booking.cancellationRequest
  if (request?.at && !travellerId)
    return { stake, refundCents: requestedRefundCents(request, stake) }
  const day = dayIn(trip.timeZone, request?.at ? new Date(request.at) : now())
  const refund = refundCents(policyOf(booking), stake, day, noticeEnd(booking, trip))
  return { stake, refundCents: refund }
}

export const NO_REQUEST = { at: null, refundCents: null, paidCents: null, message: null }

export const cancellationCharge = (amountCents: number): NewLine => ({
  kind: 'cancellation-charge',
  label: LABELS.cancellationCharge,
  amountCents,
})

/**
 * The booking changes that propose a refund to the owner. Money that was already refunded
 * (`refundedAheadCents`) is deducted from the proposal.
 */
export function refundProposal(booking: Booking, refund: number) {
  const ahead = booking.refundedAheadCents ?? 0
  const alreadyRefunded = Math.min(ahead, refund)
  return {
    proposedRefundCents: (booking.proposedRefundCents ?? 0) + refund - alreadyRefunded,
    ...(alreadyRefunded > 0 && { refundedAheadCents: ahead - alreadyRefunded }),
  }
}

/** What goes back when we cancel the departure: all that we hold, with any refund that waits for approval. */
export const refundIfWeCancel = (booking: Booking) =>
  refundProposal(booking, fullRefundCents(booking)).proposedRefundCents

/** What a booking on a cancelled departure has yet to get back, unless it is moved. */
export const stillOwedCents = ({
  status,
  paidCents,
  returningCents,
  dueCents,
}: Pick<Booking, 'status' | 'paidCents' | 'returningCents' | 'dueCents'>) =>
  status === 'cancelled'
    ? (returningCents ?? 0) + Math.max(0, 0 - (dueCents ?? 0))
    : Math.max(0, paidCents ?? 0)
