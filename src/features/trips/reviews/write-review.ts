import type { PayloadRequest } from 'payload'
import { notifyStaff } from '@/features/platform/mail/queue-mail'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { tripOf } from '@/features/sales/bookings/describe'
import { withBooking } from '@/features/sales/bookings/save-booking'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Review } from '@/payload-types'
import { changeReview } from './change-review'
import { authorKey, openReviewLink } from './link'
import { mayReview, statusOf } from './rules'
import type { ReviewInput } from './schema'

async function requireLink(req: PayloadRequest, token: unknown) {
  const opened = await openReviewLink(req, token)
  if (!opened) throw new Refusal(404, 'This link no longer works.')
  return opened
}

const isRepeat = (review: Review, { stars, text, name, permission }: ReviewInput) =>
  review.stars === stars &&
  review.text === text &&
  review.name === name &&
  review.isPermitted === permission

/** A booking has one review, and nobody can change its words or its stars. */
export async function writeReview(req: PayloadRequest, token: unknown, input: ReviewInput) {
  await withBooking(req, (await requireLink(req, token)).booking.id, async () => {
    const { booking, review, email } = await requireLink(req, token)
    if (review && isRepeat(review, input)) return
    if (review)
      throw new Refusal(409, 'You have already reviewed this trip. Reload the page to see it.')
    const trip = await tripOf(req, booking)
    if (!mayReview(booking, trip, now()))
      throw new Refusal(409, 'This trip can no longer be reviewed.')

    const { stars, text, name, permission: isPermitted } = input
    const departure = await findOrRefuse(req, 'departures', idOf(booking.departure))
    const { id } = await req.payload.create({
      collection: 'reviews',
      data: {
        ...{ stars, text, name, isPermitted },
        permissionAt: now().toISOString(),
        status: statusOf({ isPermitted }),
        isUnread: true,
        authorKey: authorKey(req, email),
        booking: booking.id,
        tour: idOf(departure.tour),
        tripEnd: trip.endDate,
        mode: booking.mode,
      },
      depth: 0,
      req,
    })
    if (!countsHere(booking.mode)) return
    await notifyStaff(req, { replyTo: email, about: email, cause: booking.id }, 'newReview', {
      ...{ id, stars, text, name, isPermitted },
      tour: trip.title,
      dates: trip.dates,
      booker: booking.name,
      mode: booking.mode,
    })
  })
}

/** The author gives or withdraws their permission, at any time. */
export async function setPermission(req: PayloadRequest, token: unknown, isPermitted: boolean) {
  const { review } = await requireLink(req, token)
  if (!review) throw new Refusal(409, 'You have not written a review yet.')
  await changeReview(req, review.id, (current) =>
    current.isPermitted === isPermitted
      ? undefined
      : { isPermitted, permissionAt: now().toISOString(), ...(isPermitted && { isUnread: true }) },
  )
}
