import type { Payload } from 'payload'
import styled from 'styled-components'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { articlesAboutTour } from '@/features/catalog/journal/queries'
import { formatDay } from '@/lib/base/day'
import { Link } from '@/ui/link'
import { SampleTag } from '@/ui/sample-tag'

const List = styled.ul`
  li {
    display: flex;
    gap: var(--gap);
    align-items: start;
    justify-content: space-between;
  }

  li + li {
    margin-top: 20px;
    padding-top: 20px;
    border-top: 1px solid var(--hairline);
  }

  div {
    display: grid;
    gap: 8px;
    min-width: 0;
    max-width: 34em;
    overflow-wrap: anywhere;
  }

  h3 a:not(:hover) {
    text-decoration: none;
  }

  .label {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 10px;
    align-items: center;
  }

  img {
    width: clamp(88px, 14vw, 200px);
    aspect-ratio: 3 / 2;
  }
`

/** A chapter of a tour's page, with the newest articles that name the tour. */
export async function FromTheJournal({ payload, tourId }: { payload: Payload; tourId: string }) {
  const articles = await articlesAboutTour(payload, tourId)
  if (!articles.length) return null
  return (
    <section>
      <h2>From the journal</h2>
      <List>
        {articles.map(({ id, title, path, day, summary, cover, isSample }) => (
          <li key={id}>
            <div>
              <h3>
                <Link href={path}>{title}</Link>
              </h3>
              {summary && <p>{summary}</p>}
              <p className="label">
                <time dateTime={day}>{formatDay(day)}</time>
                <SampleTag when={isSample} what="article" />
              </p>
            </div>
            <Photo picture={cover} sizes="200px" />
          </li>
        ))}
      </List>
    </section>
  )
}
