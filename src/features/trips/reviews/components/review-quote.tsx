import { BadgeCheck, Star } from 'lucide-react'
import { formatMonth } from '@/lib/base/day'
import { SampleTag } from '@/ui/sample-tag'
import { Verbatim } from '@/ui/verbatim'
import { MAX_STARS } from '../limits'
import type { PublicReview } from '../queries'

export const Stars = ({ stars }: { stars: number }) => (
  <div className="stars" role="img" aria-label={`${stars} of ${MAX_STARS} stars`}>
    {Array.from({ length: MAX_STARS }, (_, star) => (
      <Star key={star} size={14} strokeWidth={1.5} fill={star < stars ? 'currentColor' : 'none'} />
    ))}
  </div>
)

export const Paragraphs = ({ text }: { text?: string | null }) =>
  text?.split(/\n\s*\n/).map((paragraph, index) => <p key={index}>{paragraph}</p>)

/** For the styles of the section that holds the reviews. */
export const reviewStyles = `
  .stars {
    display: flex;
    gap: 2px;
  }

  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px var(--gap);
    align-content: start;
    padding-top: 20px;
    border-top: 1px solid var(--hairline);
    overflow-wrap: anywhere;
  }

  .review > header {
    display: grid;
    gap: 4px;
    align-content: start;
    justify-items: start;
  }

  .review .author {
    margin-top: 4px;
    font: 600 1rem / 1.3 var(--font-display);
  }

  .review .verified {
    display: flex;
    gap: 5px;
    align-items: center;
    color: var(--success);
    font-weight: 600;
  }

  .review :is(blockquote, .answer) {
    display: grid;
    gap: 0.7em;
    align-content: start;
    max-width: 34em;
    white-space: pre-line;
  }

  .review .answer {
    margin-top: 18px;
    padding-left: 16px;
    border-left: 2px solid var(--text);
    font-size: 1rem;
  }
`

export const ReviewQuote = ({ review, operator }: { review: PublicReview; operator: string }) => (
  <article className="review">
    <header>
      <Stars stars={review.stars} />
      <p className="author">
        <Verbatim>{review.name}</Verbatim>
      </p>
      <p className="small verified">
        <BadgeCheck size={15} /> Verified traveller
      </p>
      <p className="small">Travelled in {formatMonth(review.tripEnd)}</p>
      <SampleTag when={review.isSample} what="review" />
    </header>
    <div>
      <blockquote>
        <Paragraphs text={review.text} />
      </blockquote>
      {review.answer && (
        <div className="answer">
          <p className="label">
            Answer from <Verbatim>{operator}</Verbatim>
          </p>
          <Paragraphs text={review.answer} />
        </div>
      )}
    </div>
  </article>
)
