import type { Trip } from '@/features/catalog/departures/queries'
import {
  refundCents,
  requestedRefundCents,
  travellerStake,
  wholeStake,
  type Stake,
} from '@/features/sales/bookings/refund-rules'
import { policyOf } from '@/features/sales/bookings/rules'
import { now } from '@/lib/base/clock'
import { dayIn } from '@/lib/base/time-zone'
import type { Booking } from '@/payload-types'

export type Leaving = { traveller?: number | null; travellerId?: string; singleRoom?: boolean }

/** What cancelling today would give back, for the whole booking or for one traveller. */
export function cancellationQuote(
  booking: Booking,
  trip: Trip,
  { traveller, singleRoom = false }: Leaving = {},
): { stake: Stake; refundCents: number } {
  const stake = traveller == null ? wholeStake(booking) : travellerStake(booking, singleRoom)
  // Everything is refunded if the booking never got its seats, or if the departure is cancelled.
  if (booking.status !== 'confirmed' || trip.isCancelled)
    return { stake, refundCents: stake.paidCents }
  const request = booking.cancellationRequest
  if (request?.at && traveller == null)
    return { stake, refundCents: requestedRefundCents(request, stake) }
  const day = dayIn(trip.timeZone, request?.at ? new Date(request.at) : now())
  return { stake, refundCents: refundCents(policyOf(booking), stake, day, trip.startDate) }
}

export const NO_REQUEST = { at: null, refundCents: null, paidCents: null, message: null }

/**
 * The booking changes that propose a refund to the owner and record the amount kept. Money that was
 * already refunded (`refundedAheadCents`) is deducted from the proposal.
 */
export function refundProposal(booking: Booking, refund: number, kept = 0) {
  const ahead = booking.refundedAheadCents ?? 0
  const alreadyRefunded = Math.min(ahead, refund)
  return {
    proposedRefundCents: (booking.proposedRefundCents ?? 0) + refund - alreadyRefunded,
    keptCents: (booking.keptCents ?? 0) + kept,
    ...(alreadyRefunded > 0 && { refundedAheadCents: ahead - alreadyRefunded }),
  }
}
