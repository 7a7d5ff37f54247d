import type { Trip } from '@/features/catalog/departures/queries'
import { formerHoldersOf } from '@/features/sales/ledger/payers'
import { daysBetween } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import type { Booking, Review } from '@/payload-types'

/** Counted from the trip's last day. A request that was missed in an outage goes until `askUntil`. */
export const DAYS_AFTER = { askFrom: 3, askUntil: 14, writeUntil: 60 }

export const reviewStates = {
  shown: 'Shown',
  withheld: 'Withheld',
  private: 'Private',
}

type Timing = Pick<Trip, 'endDate' | 'timeZone'>

export const daysSince = ({ endDate, timeZone }: Timing, at: Date | string) =>
  daysBetween(endDate, dayIn(timeZone, new Date(at)))

/** Whether the booking's holder was on the trip, as far as our records show. */
export const hasTravelled = (booking: Booking, trip: Trip, at: Date) =>
  booking.status === 'confirmed' &&
  !booking.isErased &&
  !trip.isCancelled &&
  daysSince(trip, at) > 0 &&
  Boolean(booking.travellers?.some(({ isBooker }) => isBooker)) &&
  !formerHoldersOf(booking).some(
    ({ handedOverAt }) => handedOverAt && daysSince(trip, handedOverAt) > 0,
  )

export const mayReview = (booking: Booking, trip: Trip, at: Date) =>
  hasTravelled(booking, trip, at) && daysSince(trip, at) <= DAYS_AFTER.writeUntil

type Standing = Pick<Review, 'isPermitted' | 'withholdings'>

export const openWithholding = ({ withholdings }: Standing) =>
  withholdings?.find(({ liftedAt }) => !liftedAt)

export function statusOf(review: Standing): keyof typeof reviewStates {
  if (!review.isPermitted) return 'private'
  return openWithholding(review) ? 'withheld' : 'shown'
}
