import type { Payload, PayloadRequest } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { sumBy } from '@/lib/base/lists'
import { wholeRecords } from '@/lib/cms/personal-data'
import type { Review } from '@/payload-types'

const MAX_SHOWN = 50

export const reviewOfBooking = async (req: PayloadRequest, id: string) =>
  (await wholeRecords(req, 'reviews', { booking: { equals: id } })).at(0)

/** All of a review that a visitor may see. */
export type PublicReview = Pick<Review, 'id' | 'name' | 'text' | 'answer' | 'createdAt'> & {
  stars: number
  tripEnd: string
  isSample: boolean
}

export const toPublic = (review: Review): PublicReview => ({
  id: review.id,
  name: review.name,
  text: review.text,
  answer: review.answer,
  createdAt: review.createdAt,
  stars: review.stars ?? 0,
  tripEnd: review.tripEnd,
  isSample: review.mode === 'demo',
})

export type Rating = { average: string; count: number; isSample: boolean }

function ratingOf(reviews: Pick<Review, 'stars' | 'mode'>[]): Rating | undefined {
  if (!reviews.length) return undefined
  const total = sumBy(reviews, ({ stars }) => stars ?? 0)
  return {
    average: (Math.round((total * 10) / reviews.length) / 10).toFixed(1),
    count: reviews.length,
    isSample: reviews.some(({ mode }) => mode === 'demo'),
  }
}

/** A tour's latest verified reviews, and the rating from all that are shown. */
export async function verifiedReviews(payload: Payload, tourId: string) {
  const ofTour = { tour: { equals: tourId }, ...countedWhere('reviews') }
  const [{ docs: all }, { docs: latest }] = await Promise.all([
    payload.find({
      collection: 'reviews',
      where: { ...ofTour, status: { in: ['shown', 'withheld'] } },
      select: { stars: true, status: true, mode: true },
      pagination: false,
    }),
    payload.find({
      collection: 'reviews',
      where: { ...ofTour, status: { equals: 'shown' } },
      sort: '-createdAt',
      limit: MAX_SHOWN,
      depth: 0,
    }),
  ])
  const shown = all.filter(({ status }) => status === 'shown')
  return {
    latest: latest.map(toPublic),
    rating: ratingOf(shown),
    withheld: all.length - shown.length,
  }
}

export type VerifiedReviews = Awaited<ReturnType<typeof verifiedReviews>>
