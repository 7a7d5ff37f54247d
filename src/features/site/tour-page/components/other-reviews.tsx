import { ArrowUpRight } from 'lucide-react'
import { Paragraphs, Stars } from '@/features/trips/reviews/components/review-quote'
import { count, withCommas } from '@/lib/base/words'
import type { Site, Tour } from '@/payload-types'
import { OutsideLink } from '@/ui/link'
import { SampleTag } from '@/ui/sample-tag'
import { Verbatim } from '@/ui/verbatim'

type Elsewhere = NonNullable<Site['reviews']>

const describeRating = ({ rating, count: reviews, rank, rankOutOf }: Elsewhere) =>
  [
    rating && `Rated ${rating}`,
    reviews && count(reviews, 'review'),
    rank && rankOutOf && `Ranked ${rank} of ${withCommas(rankOutOf)} in the city`,
  ]
    .filter(Boolean)
    .join(' · ')

const nameOf = ({ siteName, url }: Elsewhere) =>
  siteName?.trim() || URL.parse(url ?? '')?.hostname.replace(/^www\./, '') || 'another site'

type Props = { typed: Tour['reviews']; elsewhere?: Elsewhere; followsOwn: boolean }

/** What staff typed in: reviews from elsewhere, and an outside site's figures. */
export function OtherReviews({ typed, elsewhere = {}, followsOwn }: Props) {
  const figures = describeRating(elsewhere)
  if (!typed?.length && !figures && !elsewhere.url) return null
  return (
    <>
      {followsOwn && <h3>From other sources</h3>}
      <p className="small">
        We have copied these in ourselves. They are not checked against a booking
        {followsOwn && ', and do not count in our rating'}.
      </p>
      {Boolean(typed?.length) && (
        <div className="typed">
          {typed?.map(({ author, quote, stars, source, isSample }, index) => (
            <article key={index} className="review">
              <header>
                {stars && <Stars stars={stars} />}
                <p className="author">
                  <Verbatim>{author}</Verbatim>
                </p>
                <p className="small">
                  Not verified · {source?.trim() ? `Source: ${source}` : 'Added by us'}
                </p>
                <SampleTag when={isSample} what="review" />
              </header>
              <blockquote>
                <Paragraphs text={quote} />
              </blockquote>
            </article>
          ))}
        </div>
      )}
      <div className="actions">
        {figures && (
          <p className="small">
            On <Verbatim>{nameOf(elsewhere)}</Verbatim>: {figures}{' '}
            <SampleTag when={elsewhere.isSample} what="figures" />
          </p>
        )}
        {elsewhere.url && (
          <OutsideLink href={elsewhere.url} className="text-button">
            View all reviews <ArrowUpRight size={16} />
          </OutsideLink>
        )}
      </div>
    </>
  )
}
