import type { Payload } from 'payload'
import styled from 'styled-components'
import { informationForm, withFormBlanksFilled } from '@/features/catalog/content/information-form'
import {
  INFORMATION_FORM,
  isShortVersion,
  otherVersionOf,
  publishedLegalPage,
  requiredLegalPages,
} from '@/features/catalog/content/legal-pages'
import type { Moved, Page, View } from '@/features/catalog/content/page'
import { policyStatements } from '@/features/catalog/departures/policy-statement'
import { listLegalPaths } from '@/features/platform/page-registry/legal-paths'
import { formatDay, isDay } from '@/lib/base/day'
import type { LegalPage, Site } from '@/payload-types'
import { Link } from '@/ui/link'
import { NoticePage } from '@/ui/notice-page'
import { PageHead } from '@/ui/section'
import { PolicyText } from '@/features/catalog/departures/components/policy-text'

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
    letter-spacing: calc(-0.02em * var(--tight));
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

async function pageOf(payload: Payload, page: LegalPage, otherPath?: string): Promise<Page> {
  const describePolicy = await policyStatements(payload)
  return {
    title: page.title,
    description: page.intro,
    body: (
      <>
        <PageHead
          label={
            isDay(page.lastUpdated) ? `Last updated: ${formatDay(page.lastUpdated)}` : undefined
          }
          title={page.title}
          intro={page.intro}
        >
          <div className="actions">
            {otherPath && (
              <Link className="text-button" href={otherPath}>
                {isShortVersion(otherPath) ? 'Read the short version' : 'Read the full text'}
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

/** A legal path never returns a 404, because other texts and sent mail may link to any of them. */
export async function legalPage(
  payload: Payload,
  _site: Site,
  { path }: View,
): Promise<Page | Moved> {
  const otherPath = otherVersionOf(path)
  const [page, hasOther] = await Promise.all([
    publishedLegalPage(payload, path),
    publishedLegalPage(payload, otherPath).then(Boolean),
  ])
  if (page) return pageOf(payload, page, hasOther ? otherPath : undefined)
  return isShortVersion(path) || hasOther
    ? { movedTo: otherPath, isTemporary: true }
    : placeholderPage(requiredLegalPages[path])
}

export async function informationFormPage(payload: Payload, site: Site): Promise<Page | Moved> {
  const form = await informationForm(payload, site)
  return form ? pageOf(payload, form) : { movedTo: '/terms', isTemporary: true }
}

/** A legal page that the operator has added, or where the last one with this path is now. */
export async function ownLegalPage(
  payload: Payload,
  path: string,
): Promise<Page | Moved | undefined> {
  const page = await publishedLegalPage(payload, path)
  if (page) return pageOf(payload, page)
  const [moved] = (await listLegalPaths(payload))
    .filter(({ oldPaths }) => oldPaths.includes(path))
    .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))
  return moved && { movedTo: moved.path }
}

export function legalPreview(payload: Payload, site: Site, draft: LegalPage) {
  const page = { ...draft, title: draft.title || 'Untitled legal page' }
  return pageOf(payload, page.path === INFORMATION_FORM ? withFormBlanksFilled(page, site) : page)
}
