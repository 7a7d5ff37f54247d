import type { Payload } from 'payload'
import styled from 'styled-components'
import {
  isShortVersion,
  otherVersionOf,
  requiredLegalPages,
} from '@/features/catalog/content/legal-pages'
import type { Moved, Page } from '@/features/catalog/content/page'
import { formatDay } from '@/lib/base/day'
import type { Site } from '@/payload-types'
import { Link } from '@/ui/link'
import { NoticePage } from '@/ui/notice-page'
import { PageHead } from '@/ui/section'
import { PolicyText } from './components/policy-text'
import { policyStatements } from './policy-statement'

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

/** The placeholder page for a legal text that has not been written in either version. */
const placeholderPage = (title = ''): Page => ({
  title,
  hideFromSearch: true,
  body: (
    <NoticePage title={title}>
      We have not published this text yet. Please <Link href="/contact">ask us</Link> for it.
    </NoticePage>
  ),
})

/** A legal path never returns a 404, because other texts and sent mail may link to any of them. */
export async function legalPage(
  payload: Payload,
  _site: Site,
  path: string,
): Promise<Page | Moved> {
  const otherPath = otherVersionOf(path)
  const where = { path: { in: [path, otherPath] } }
  const [{ docs }, describePolicy] = await Promise.all([
    payload.find({ collection: 'legal-pages', where, depth: 0 }),
    policyStatements(payload),
  ])
  const page = docs.find((each) => each.path === path)
  const hasOther = docs.some((each) => each.path === otherPath)
  const isShort = isShortVersion(path)
  if (!page)
    return isShort || hasOther
      ? { movedTo: otherPath, isTemporary: true }
      : placeholderPage(requiredLegalPages[path])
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
            {hasOther && (
              <Link className="text-button" href={otherPath}>
                {isShort ? 'Read the full text' : 'Read the short version'}
              </Link>
            )}
            {page.isSample && <span className="tag">Sample text, not legal advice</span>}
          </div>
        </PageHead>
        <Clauses>
          {page.sections?.map(({ heading, body }, index) => (
            <section key={index}>
              <h2>{heading}</h2>
              <PolicyText
                text={body}
                describePolicy={describePolicy}
                inSampleText={page.isSample}
              />
            </section>
          ))}
        </Clauses>
      </>
    ),
  }
}
