import type { Payload } from 'payload'
import { published } from '@/lib/access'
import { barePath, OTHER_PAGE } from './rules'

const FIXED = ['/', '/tours', '/about', '/contact', '/faq', '/checkout', '/thank-you']
const [RELOAD_FOR_NEW_MS, RELOAD_MS] = [1000, 60_000]

/** Each page of the site, with its tour's id if it is a tour's. */
type Pages = Map<string, string | undefined>

async function load(payload: Payload): Promise<Pages> {
  const [tours, legal] = await Promise.all([
    payload.find({
      collection: 'tours',
      where: published,
      select: { slug: true },
      pagination: false,
    }),
    payload.find({ collection: 'legal-pages', select: { path: true }, pagination: false }),
  ])
  return new Map([
    ...[...FIXED, ...legal.docs.map(({ path }) => path)].map((path) => [path, undefined] as const),
    ...tours.docs.map(({ slug, id }) => [`/${slug}`, id] as const),
  ])
}

let known = { pages: new Map() as Pages, at: -Infinity }

/** Only the site's own public pages are recorded by name, so a private or mistyped link never is. */
export async function recognisePages(payload: Payload, reported: string[]) {
  const paths = reported.map(barePath)
  const age = performance.now() - known.at
  if (age > (paths.every((path) => known.pages.has(path)) ? RELOAD_MS : RELOAD_FOR_NEW_MS))
    known = { pages: await load(payload), at: performance.now() }
  return paths.map((path) => ({
    path: known.pages.has(path) ? path : OTHER_PAGE,
    tour: known.pages.get(path),
  }))
}
