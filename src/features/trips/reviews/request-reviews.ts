import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { describeDeparture, type Trip } from '@/features/catalog/departures/queries'
import { lastRestore } from '@/features/platform/backup/restore-hold'
import { catalogue } from '@/features/platform/mail/catalogue'
import type { SkipCheck } from '@/features/platform/mail/send-message'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { tripOf } from '@/features/sales/bookings/describe'
import { confirmedOn } from '@/features/sales/bookings/queries'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { now } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { dayIn, hourIn } from '@/lib/base/time-zone'
import { databaseOf, modelOf } from '@/lib/db/model'
import { firstDoneAt, markDone } from '@/lib/db/progress'
import type { Booking } from '@/payload-types'
import { reviewLink } from './link'
import { reviewOfBooking } from './queries'
import { DAYS_AFTER, daysSince, hasTravelled, mayReview } from './rules'

/** Kept in the booking's `remindersSent`, which a restore carries forward. */
const MARK = 'review-request'
const SENDING_HOUR = 10

const isSwitchedOn = async (payload: Payload) =>
  (await payload.findGlobal({ slug: 'mail-settings' })).askForReviews !== false

function isTimeToAsk(trip: Trip) {
  const days = daysSince(trip, now())
  if (days === DAYS_AFTER.askFrom) return hourIn(trip.timeZone, now()) >= SENDING_HOUR
  return days > DAYS_AFTER.askFrom && days <= DAYS_AFTER.askUntil
}

/**
 * A trip is old if it was over when we began to ask: at the upgrade, when the owner switched
 * requests on, after a restore, or when an imported booking got its link.
 */
function isOldTrip({ createdAt, isImported, linkSentAt }: Booking, trip: Trip, beginnings: Date[]) {
  if (isImported && (!linkSentAt || daysSince(trip, linkSentAt) > 0)) return true
  return beginnings.some((at) => new Date(createdAt) <= at && daysSince(trip, at) > 0)
}

const isToBeAsked = (booking: Booking, trip: Trip, beginnings: Date[]) =>
  Boolean(booking.email) &&
  booking.mode !== 'demo' &&
  !booking.remindersSent?.includes(MARK) &&
  isTimeToAsk(trip) &&
  hasTravelled(booking, trip, now()) &&
  !isOldTrip(booking, trip, beginnings)

/** Queues the mail and marks it as sent in one transaction, so that it is sent only once. */
const ask = (req: PayloadRequest, id: string, beginnings: Date[]) =>
  withBooking(req, id, async (booking) => {
    if (!isToBeAsked(booking, await tripOf(req, booking), beginnings)) return
    await mailBooker(req, booking, 'reviewRequest', { reviewLink: reviewLink(req, booking) })
    await saveBooking(req, booking, { remindersSent: [...(booking.remindersSent ?? []), MARK] })
  })

export async function requestReviews(payload: Payload) {
  if (!(await isSwitchedOn(payload))) return markDone(databaseOf(payload), 'review requests begin')
  const req = await createLocalReq({}, payload)
  const restoredAt = (await lastRestore(req))?.restoredAt
  const beginnings = [await firstDoneAt(payload, 'review requests begin'), restoredAt ?? []].flat()
  // One extra day on each side covers every time zone.
  const today = dayIn('UTC', now())
  const endDate = {
    $gte: addDays(today, -DAYS_AFTER.askUntil - 1),
    $lte: addDays(today, -DAYS_AFTER.askFrom + 1),
  }
  for (const id of (await modelOf(payload, 'departures').distinct('_id', { endDate })).map(
    String,
  )) {
    const trip = await describeDeparture(req, id)
    for (const booking of await confirmedOn(req, [id])) {
      if (!isToBeAsked(booking, trip, beginnings)) continue
      // An error on one booking must not block the others.
      await ask(req, booking.id, beginnings).catch((err: unknown) =>
        payload.logger.error({ err, booking: booking.id }, 'A review request could not be written'),
      )
    }
  }
}

/** Skips a request that stopped applying while it waited for the mail server. */
export const noLongerAsking: SkipCheck = async (payload, { kind, cause, sentAt }) => {
  if (kind !== catalogue.reviewRequest.kind) return undefined
  const req = await createLocalReq({}, payload)
  const id = cause ?? ''
  const booking = await payload.findByID({
    collection: 'bookings',
    id,
    depth: 0,
    disableErrors: true,
  })
  if (!booking) return 'The booking has been handed over or deleted.'
  // Staff resend it to an author who has lost the link and wants to withdraw.
  if (await reviewOfBooking(req, id)) return sentAt ? undefined : 'The review has been written.'
  if (!(await isSwitchedOn(payload))) return 'Review requests are switched off.'
  return mayReview(booking, await tripOf(req, booking), now())
    ? undefined
    : 'It no longer applies to the booking.'
}
