import type { DataFromCollectionSlug, Payload } from 'payload'
import type { Moved, Page, View } from '@/features/catalog/content/page'
import type { IndexPage } from '@/features/platform/page-registry/indexes'
import type {
  FixedPath,
  IndexedCollection,
  PageCollection,
} from '@/features/platform/page-registry/registry'
import { articlePage } from '@/features/site/journal/article-page'
import { journalIndex } from '@/features/site/journal/index-page'
import { calendarPage } from '@/features/site/tour-list/calendar-page'
import { tourPage } from '@/features/site/tour-page/components/tour-page'
import type { Site } from '@/payload-types'
import { NoticePage } from '@/ui/notice-page'
import { aboutPage } from './about-page'
import { contactPage } from './contact-page'
import { contentPage } from './content-page'
import { faqPage } from './faq-page'
import { homePage } from './home-page'
import { informationFormPage, legalPage } from './legal-page'
import { toursPage } from './tours-page'

type Renderer<Subject> = (payload: Payload, site: Site, subject: Subject) => Promise<Page | Moved>

const notice = (title: string, text: string) => async (): Promise<Page> => ({
  title,
  hideFromSearch: true,
  body: <NoticePage title={title}>{text}</NoticePage>,
})

/** One for each of the registry's `fixedPages`. */
export const fixedRenderers: Record<FixedPath, Renderer<View>> = {
  '/': homePage,
  '/tours': toursPage,
  '/tours/calendar': calendarPage,
  '/about': aboutPage,
  '/contact': contactPage,
  '/privacy': legalPage,
  '/terms': legalPage,
  '/legal/privacy': legalPage,
  '/legal/terms': legalPage,
  '/legal/package-travel': informationFormPage,
  '/faq': faqPage,
  '/thank-you': notice('Thank you', 'We have your message, and will get back to you soon.'),
  '/newsletter/check-your-inbox': notice(
    'Check your inbox to confirm',
    'Your subscription starts once you follow the link in our mail.',
  ),
}

/** One for each of the registry's `recordPages`. It is given the record. */
export const recordRenderers: { [Slug in PageCollection]: Renderer<DataFromCollectionSlug<Slug>> } =
  {
    articles: articlePage,
    tours: tourPage,
    pages: contentPage,
  }

/** One for each of the registry's `indexPages`. It is given the page, with its records' ids. */
export const indexRenderers: Record<IndexedCollection, Renderer<IndexPage>> = {
  articles: journalIndex,
}
