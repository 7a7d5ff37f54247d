import styled from 'styled-components'
import { ReviewQuote, reviewStyles } from '@/features/trips/reviews/components/review-quote'
import { MAX_STARS } from '@/features/trips/reviews/limits'
import type { Rating, VerifiedReviews } from '@/features/trips/reviews/queries'
import { DAYS_AFTER } from '@/features/trips/reviews/rules'
import { count } from '@/lib/base/words'
import type { Site, Tour } from '@/payload-types'
import { SampleTag } from '@/ui/sample-tag'
import { OtherReviews } from './other-reviews'

const OPEN_AT_FIRST = 4

const Chapter = styled.section`
  ${reviewStyles}

  .rating {
    display: grid;
    gap: 16px var(--gap);
  }

  .rating b {
    font: 700 3.5rem / 0.9 var(--font-display);
    letter-spacing: calc(-0.04em * var(--tight));
  }

  .rating > div {
    display: grid;
    gap: 8px;
    align-content: start;
    justify-items: start;
    max-width: 40em;
  }

  .rating > :only-child {
    grid-column: 1 / -1;
  }

  summary {
    cursor: pointer;
  }

  details > .review + .review {
    margin-top: 24px;
  }

  > h3 {
    margin-top: 16px;
  }

  > h3 + .small {
    margin-top: -16px;
  }

  .typed {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr));
    gap: var(--gap);
  }

  .typed blockquote {
    font-size: 1.0625rem;
  }

  @media (min-width: 700px) {
    .rating,
    :is(&, details) > .review {
      grid-template-columns: 190px minmax(0, 1fr);
    }
  }
`

const reviewCount = (rating: Rating) => count(rating.count, 'verified review')

export const RatingLink = ({ rating }: { rating?: Rating }) =>
  rating && (
    <p>
      <a href="#reviews" className="text-button">
        {rating.average} of {MAX_STARS} from {reviewCount(rating)}
      </a>{' '}
      <SampleTag when={rating.isSample} what="rating" />
    </p>
  )

const OwnRating = ({ rating, withheld, latest }: VerifiedReviews) => (
  <div className="rating">
    {rating && (
      <div>
        <p>
          <b>{rating.average}</b> <span className="small">of {MAX_STARS}</span>
        </p>
        <p className="small">From {reviewCount(rating)}</p>
        <SampleTag when={rating.isSample} what="rating" />
      </div>
    )}
    <div>
      <p className="label">How we verify reviews</p>
      <p className="small">
        Only someone who booked this tour with us can write one, from a personal link that we mail
        after their trip and that works for {DAYS_AFTER.writeUntil} days. With their permission it
        appears at once, good or bad, newest first. We can answer a review, or withhold it and
        record why, but we cannot edit it. The rating is the average of the verified reviews that
        are shown.
        {withheld > 0 && ` We have withheld ${count(withheld, 'review')} of this tour.`}
        {rating && rating.count > latest.length && ` The latest ${latest.length} are printed here.`}
      </p>
    </div>
  </div>
)

type Props = { verified: VerifiedReviews; typed: Tour['reviews']; site: Site }

export function Reviews({ verified, typed, site }: Props) {
  const hasOwn = Boolean(verified.rating || verified.withheld)
  if (!hasOwn && !typed?.length) return null
  const quotes = verified.latest.map((review) => (
    <ReviewQuote key={review.id} review={review} operator={site.name} />
  ))
  const more = quotes.slice(OPEN_AT_FIRST)
  return (
    <Chapter id="reviews">
      <h2>Guest Reviews</h2>
      {hasOwn && <OwnRating {...verified} />}
      {quotes.slice(0, OPEN_AT_FIRST)}
      {more.length > 0 && (
        <details>
          <summary className="text-button">Read {count(more.length, 'more review')}</summary>
          {more}
        </details>
      )}
      <OtherReviews typed={typed} elsewhere={site.reviews} followsOwn={hasOwn} />
    </Chapter>
  )
}
