import type { Payload } from 'payload'
import styled from 'styled-components'
import type { Page } from '@/features/content/page'
import { formatDay } from '@/lib/day'
import { Link } from '@/ui/link'
import { PageHead } from '@/ui/section'
import { PolicyText } from './components/policy-text'
import { policyStatements } from './policy-statement'

export const legalPaths = ['/privacy', '/terms', '/legal/privacy', '/legal/terms']

const Clauses = styled.div`
  margin: 0 var(--margin) var(--section);

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px var(--gap);
    padding: 20px 0 44px;
    border-top: 1px solid var(--hairline);
  }

  h2 {
    font-size: 1.5rem;
    line-height: 1.15;
    letter-spacing: -0.02em;
  }

  @media (min-width: 900px) {
    section {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }

    .prose {
      grid-column: span 2;
    }
  }
`

export async function legalPage(payload: Payload, path: string): Promise<Page | undefined> {
  const [{ docs }, word] = await Promise.all([
    payload.find({ collection: 'legal-pages', where: { path: { equals: path } }, depth: 0 }),
    policyStatements(payload),
  ])
  const [page] = docs
  if (!page) return undefined
  const isShort = path.startsWith('/legal/')
  return {
    title: page.title,
    description: page.intro,
    body: (
      <>
        <PageHead
          label={`Last updated: ${formatDay(page.lastUpdated)}`}
          title={page.title}
          intro={page.intro}
        >
          <div className="actions">
            <Link
              className="text-button"
              href={isShort ? path.replace('/legal', '') : `/legal${path}`}
            >
              {isShort ? 'Read the full text' : 'Read the short version'}
            </Link>
            {page.isSample && <span className="tag">Sample text, not legal advice</span>}
          </div>
        </PageHead>
        <Clauses>
          {page.sections?.map(({ heading, body }, index) => (
            <section key={index}>
              <h2>{heading}</h2>
              <PolicyText text={body} word={word} inSampleText={page.isSample} />
            </section>
          ))}
        </Clauses>
      </>
    ),
  }
}
