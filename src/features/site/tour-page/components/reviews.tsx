import { ArrowUpRight, Star } from 'lucide-react'
import styled from 'styled-components'
import { count, withCommas } from '@/lib/base/words'
import type { Site, Tour } from '@/payload-types'
import { OutsideLink } from '@/ui/link'
import { SampleTag } from '@/ui/sample-tag'
import { Verbatim } from '@/ui/verbatim'

const Quotes = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr));
  gap: var(--gap);

  figure {
    display: flex;
    flex-direction: column;
    gap: 14px;
    padding-top: 16px;
    border-top: 1px solid var(--hairline);
  }

  blockquote {
    font-size: 1.0625rem;
  }

  figcaption {
    display: grid;
    gap: 8px;
    justify-items: start;
    margin-top: auto;
  }

  [role='img'] {
    display: flex;
    gap: 2px;
  }
`

function describeRating({ rating, count: reviews, rank, rankOutOf }: NonNullable<Site['reviews']>) {
  return [
    rating && `Rated ${rating}`,
    reviews && count(reviews, 'review'),
    rank && rankOutOf && `Ranked ${rank} of ${withCommas(rankOutOf)} in the city`,
  ]
    .filter(Boolean)
    .join(' · ')
}

export function Reviews({
  reviews,
  elsewhere = {},
}: {
  reviews: Tour['reviews']
  elsewhere: Site['reviews']
}) {
  if (!reviews?.length) return null
  return (
    <section>
      <h2>Guest Reviews</h2>
      <Quotes>
        {reviews.map(({ author, quote, stars, isSample }, index) => (
          <figure key={index}>
            {stars && (
              <div role="img" aria-label={`${stars} of 5 stars`}>
                {Array.from({ length: stars }, (_, star) => (
                  <Star key={star} size={14} fill="currentColor" />
                ))}
              </div>
            )}
            <blockquote>{quote}</blockquote>
            <figcaption className="small">
              <Verbatim>{author}</Verbatim> <SampleTag when={isSample} what="review" />
            </figcaption>
          </figure>
        ))}
      </Quotes>
      <div className="actions">
        {describeRating(elsewhere) && (
          <p className="small">
            {describeRating(elsewhere)} <SampleTag when={elsewhere.isSample} what="figures" />
          </p>
        )}
        {elsewhere.url && (
          <OutsideLink href={elsewhere.url} className="text-button">
            View all reviews <ArrowUpRight size={16} />
          </OutsideLink>
        )}
      </div>
    </section>
  )
}
