import type { Payload } from 'payload'
import type { fixedPaths } from '@/features/catalog/content/fixed-paths'
import { legalPaths } from '@/features/catalog/content/legal-pages'
import type { Moved, Page } from '@/features/catalog/content/page'
import { findTourBySlug, listTourLinks, listTourSlugs } from '@/features/catalog/tours/queries'
import { tourPage } from '@/features/site/tour-page/components/tour-page'
import type { Site } from '@/payload-types'
import { aboutPage } from './about-page'
import { NoticePage } from '@/ui/notice-page'
import { contactPage } from './contact-page'
import { faqPage } from './faq-page'
import { homePage } from './home-page'
import { legalPage } from './legal-page'
import { toursPage } from './tours-page'

const fixedPages: Record<string, (payload: Payload, site: Site) => Promise<Page>> = {
  '/': homePage,
  '/tours': toursPage,
  '/about': aboutPage,
  '/contact': contactPage,
  '/faq': faqPage,
} satisfies Record<(typeof fixedPaths)[number], unknown>

const notice = (title: string, text: string): Page => ({
  title,
  hideFromSearch: true,
  body: <NoticePage title={title}>{text}</NoticePage>,
})

/** Where a form leads when the browser posts it by itself. */
const afterForms: Record<string, Page> = {
  '/thank-you': notice('Thank you', 'We have your message, and will get back to you soon.'),
  '/newsletter/check-your-inbox': notice(
    'Check your inbox to confirm',
    'Your subscription starts once you follow the link in our mail.',
  ),
}

/** The page at a public path, or where it has moved to. */
export async function findPage(
  payload: Payload,
  site: Site,
  path: string,
): Promise<Page | Moved | undefined> {
  const fixed = fixedPages[path]
  if (fixed) return fixed(payload, site)
  if (afterForms[path]) return afterForms[path]
  if (legalPaths.includes(path)) return legalPage(payload, path)
  const tour = await findTourBySlug(payload, path.slice(1))
  if (!tour) return undefined
  return path === `/${tour.slug}` ? tourPage(payload, site, tour) : { movedTo: `/${tour.slug}` }
}

/** Every path at which `findPage` may find something. */
export const listPagePaths = async (payload: Payload) => [
  ...Object.keys({ ...fixedPages, ...afterForms }),
  ...legalPaths,
  ...(await listTourSlugs(payload)).map((slug) => `/${slug}`),
]

/** Every page that search engines should know. */
export async function listPublicPages(
  payload: Payload,
): Promise<{ path: string; updatedAt?: string }[]> {
  const [tours, legal] = await Promise.all([
    listTourLinks(payload),
    payload.find({ collection: 'legal-pages', select: { path: true, updatedAt: true } }),
  ])
  return [...Object.keys(fixedPages).map((path) => ({ path })), ...tours, ...legal.docs]
}
