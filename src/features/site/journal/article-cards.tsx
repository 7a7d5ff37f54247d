import styled from 'styled-components'
import { Photo } from '@/features/catalog/gallery/components/photo'
import type { ArticleCard } from '@/features/catalog/journal/queries'
import { formatDay } from '@/lib/base/day'
import { withAnd } from '@/lib/base/words'
import { Link } from '@/ui/link'
import { SampleTag } from '@/ui/sample-tag'
import { Verbatim } from '@/ui/verbatim'

const Cards = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(44px, 5.5vw, 80px) var(--gap);
  overflow-wrap: anywhere;

  article {
    position: relative;
    display: grid;
    gap: 20px var(--gap);
    align-content: start;
  }

  img {
    aspect-ratio: 3 / 2;
  }

  .words {
    display: grid;
    gap: 12px;
    align-content: start;
  }

  .words:first-child {
    min-height: 100%;
    padding: clamp(20px, 2.4vw, 32px);
    background: var(--concrete-100);
  }

  article:has(> .words:first-child) {
    align-content: stretch;
  }

  .label .tag {
    margin-left: 10px;
  }

  .title {
    font-size: clamp(1.375rem, 1.15rem + 0.7vw, 1.75rem);
    line-height: 1.1;
  }

  .title a:not(:hover) {
    text-decoration: none;
  }

  /* The whole card is the title's link. */
  .title a::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  .summary {
    max-width: 34em;
  }

  .leading .title {
    font-size: clamp(1.75rem, 1rem + 2.2vw, 3rem);
    line-height: 1.02;
  }

  @media (min-width: 600px) {
    grid-template-columns: repeat(2, minmax(0, 1fr));

    .leading {
      grid-column: 1 / -1;
    }
  }

  @media (min-width: 900px) {
    grid-template-columns: repeat(3, minmax(0, 1fr));

    .leading:has(img) {
      grid-template-columns: subgrid;
    }

    .leading img {
      grid-column: span 2;
    }

    .leading img + .words {
      gap: 18px;
      padding-top: 16px;
      border-top: 1px solid var(--text);
    }
  }
`

type Props = {
  articles: ArticleCard[]
  /** The first article is shown large. */
  hasLead?: boolean
  heading?: 'h2' | 'h3'
}

export const ArticleCards = ({ articles, hasLead, heading: Title = 'h3' }: Props) => (
  <Cards>
    {articles.map(({ id, title, path, cover, summary, day, authors, isSample }, index) => {
      const leads = hasLead && index === 0
      return (
        <article key={id} className={leads ? 'leading' : undefined}>
          <Photo
            picture={cover}
            sizes={`(min-width: 900px) ${leads ? 62 : 30}vw, 90vw`}
            loading={leads ? 'first' : 'lazy'}
          />
          <div className="words">
            <p className="label">
              <time dateTime={day}>{formatDay(day)}</time>
              <SampleTag when={isSample} what="article" />
            </p>
            <Title className="title">
              <Link href={path}>{title}</Link>
            </Title>
            {summary && <p className="summary">{summary}</p>}
            {authors.length > 0 && (
              <p className="small">
                By <Verbatim>{withAnd(authors.map(({ name }) => name))}</Verbatim>
              </p>
            )}
          </div>
        </article>
      )
    })}
  </Cards>
)
