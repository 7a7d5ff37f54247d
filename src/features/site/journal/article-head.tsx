import type { CSSProperties } from 'react'
import styled from 'styled-components'
import { captionAndCredit, Photo } from '@/features/catalog/gallery/components/photo'
import { JOURNAL, type ArticleCard } from '@/features/catalog/journal/queries'
import { formatDay } from '@/lib/base/day'
import { Fitted } from '@/ui/fitted'
import { Link } from '@/ui/link'
import { SampleTag } from '@/ui/sample-tag'

const Head = styled.header`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(20px, 2.5vw, 36px) var(--gap);
  margin: clamp(28px, 5vw, 72px) var(--margin) 0;

  > .label {
    display: flex;
    gap: 14px;
    align-items: center;
    margin-block: -12px;
  }

  > .label a {
    padding-block: 14px;
  }

  h1 {
    max-width: 15em;
    font-size: clamp(2.25rem, 1rem + 4.8vw, 5.5rem);
    line-height: 0.98;
  }

  .lead {
    max-width: 30em;
  }

  .byline {
    color: var(--muted);
    font: 400 0.9688rem / 1.5 var(--font-display);
  }

  .byline a {
    color: var(--text);
    font-weight: 600;
  }

  .byline time {
    display: block;
  }

  figure {
    margin: clamp(8px, 2vw, 28px) calc(-1 * var(--gutter)) 0;
  }

  img {
    max-height: min(86svh, 900px);
  }

  figcaption {
    margin: 10px var(--gutter) 0;
  }

  /* The first block follows closely, so that the text starts with its picture still in view. */
  && ~ div,
  && ~ div > section:first-of-type {
    margin-top: clamp(32px, 5vw, 72px);
  }

  @media (min-width: 900px) {
    grid-template-columns: repeat(3, minmax(0, 1fr));

    > * {
      grid-column: 1 / -1;
    }

    .byline {
      grid-area: 3 / 1;
      padding-top: 6px;
    }

    .lead {
      grid-area: 3 / 2 / auto / -1;
    }

    /* Edge to edge, little of it would be left. */
    .upright {
      grid-column: 2 / -1;
      max-width: calc(min(86svh, 900px) * var(--ratio));
      margin-inline: 0;
    }

    .upright figcaption {
      margin-inline: 0;
    }
  }
`

const list = new Intl.ListFormat('en-GB')

function Names({ authors }: Pick<ArticleCard, 'authors'>) {
  return list.formatToParts(authors.map(({ name }) => name)).map(({ type, value }) => {
    const author = type === 'element' && authors.find(({ name }) => name === value)
    if (!author) return value
    return (
      <Link key={author.id} href={author.path} translate="no">
        {author.name}
      </Link>
    )
  })
}

export function ArticleHead({ article, journal }: { article: ArticleCard; journal: string }) {
  const { title, standfirst, authors, day, cover, isSample } = article
  const caption = cover && captionAndCredit(cover)
  return (
    <Head>
      <p className="label">
        <Link href={journal}>{JOURNAL}</Link>
        <SampleTag when={isSample} what="article" />
      </p>
      <h1>
        <Fitted>{title}</Fitted>
      </h1>
      {standfirst && <p className="lead">{standfirst}</p>}
      <p className="byline">
        {authors.length > 0 && 'By '}
        <Names authors={authors} /> <time dateTime={day}>{formatDay(day)}</time>
      </p>
      {cover && (
        <figure
          className={cover.height > cover.width ? 'upright' : undefined}
          style={{ '--ratio': cover.width / cover.height } as CSSProperties}
        >
          <Photo picture={cover} sizes="(min-width: 1600px) 1600px, 100vw" loading="first" />
          {caption && <figcaption className="small">{caption}</figcaption>}
        </figure>
      )}
    </Head>
  )
}
