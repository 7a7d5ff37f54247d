import type { Payload } from 'payload'
import { published } from '@/lib/cms/access'
import { perContentVersion } from '@/lib/runtime/per-content-version'
import { barePath, OTHER_PAGE } from './rules'

const FIXED = ['/', '/tours', '/about', '/contact', '/faq', '/checkout', '/thank-you']

/** Each page of the site, with its tour's id if it is a tour's. */
const knownPages = perContentVersion(async (payload) => {
  const [tours, legal] = await Promise.all([
    payload.find({
      collection: 'tours',
      where: published,
      select: { slug: true },
      pagination: false,
    }),
    payload.find({ collection: 'legal-pages', select: { path: true }, pagination: false }),
  ])
  return new Map<string, string | undefined>([
    ...[...FIXED, ...legal.docs.map(({ path }) => path)].map((path) => [path, undefined] as const),
    ...tours.docs.map(({ slug, id }) => [`/${slug}`, id] as const),
  ])
})

/** Only the site's own public pages are recorded by name, so a private or mistyped link never is. */
export async function recognisePages(payload: Payload, reported: string[]) {
  const pages = await knownPages(payload)
  return reported
    .map(barePath)
    .map((path) => ({ path: pages.has(path) ? path : OTHER_PAGE, tour: pages.get(path) }))
}
