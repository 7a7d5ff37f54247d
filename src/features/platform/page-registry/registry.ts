// Every kind of page that the site has. Routing, the sitemap, robots.txt, reserved slugs, visit
// counting, campaigns' landing pages and caching all follow from these tables.
// The browser loads this file too, so keep it to plain data.
import type { CollectionSlug } from 'payload'

export type FixedPage = {
  /** It shows the legal page that has this path. Until one does, it is not in the sitemap. */
  isLegalText?: true
  /** A form leads here. It is not in the sitemap, and no campaign can link to it. */
  followsForm?: true
}

const fixed = {
  '/': {},
  '/tours': {},
  '/tours/calendar': {},
  '/about': {},
  '/contact': {},
  '/privacy': { isLegalText: true },
  '/terms': { isLegalText: true },
  '/legal/privacy': { isLegalText: true },
  '/legal/terms': { isLegalText: true },
  '/legal/package-travel': { isLegalText: true },
  '/faq': {},
  '/thank-you': { followsForm: true },
  '/newsletter/check-your-inbox': { followsForm: true },
} satisfies Record<string, FixedPage>

export type FixedPath = keyof typeof fixed

/** Public pages at one path each. Each has a renderer in `site/pages/renderers.tsx`. */
export const fixedPages: Record<FixedPath, FixedPage> = fixed

/**
 * Collections in which each record has a public page, at `prefix` followed by the record's `slug`.
 * If the collection has drafts, only published records do. Old slugs redirect.
 * Each has a `title`, `slugFields`, and a renderer in `site/pages/renderers.tsx`.
 */
export const recordPages = {
  tours: { prefix: '/' },
  pages: { prefix: '/' },
  articles: { prefix: '/journal/' },
} satisfies Partial<Record<CollectionSlug, { prefix: string }>>

export type PageCollection = keyof typeof recordPages

type Index = {
  /** The first page. The later ones are at `/page/2` below it, and so on. */
  path: string
  perPage: number
  sort: string
  /**
   * Narrower indexes, one for each record of `collection`, at `prefix` followed by its `slug`. The
   * listed records name them in a field that has the collection's name.
   */
  by: readonly { collection: CollectionSlug; prefix: string }[]
  /** A route in `src/app`. */
  feed: string
}

/**
 * Lists of a collection's published records. A cached page cannot read a query, so each page and
 * each filter has a path. Only those that have a record exist. Each list has a renderer in
 * `site/pages/renderers.tsx`.
 */
export const indexPages = {
  articles: {
    path: '/journal',
    perPage: 10,
    sort: '-publishedAt',
    by: [
      { collection: 'tags', prefix: '/journal/tag/' },
      { collection: 'authors', prefix: '/journal/author/' },
    ],
    feed: '/journal/feed.xml',
  },
} as const satisfies Partial<Record<PageCollection, Index>>

export type IndexedCollection = keyof typeof indexPages

export type PrivatePage = {
  /** Its address holds no secret, so visits to it are counted and a campaign can link to it. */
  isLandingPage?: true
  /** robots.txt tells search engines not to fetch it at all. */
  blocksRobots?: true
}

/**
 * Routes in `src/app` that are rendered for each request, with all paths below them. They are never
 * cached or indexed, and only `/guide` and `/offline` are kept on a device.
 */
export const privatePages: Record<string, PrivatePage> = {
  '/checkout': { isLandingPage: true },
  '/booking': {},
  '/booking-confirmation': {},
  '/quote': {},
  '/guide': {},
  '/offline': {},
  '/waiting-list': {},
  '/review': {},
  '/newsletter': {},
  '/unsubscribe': {},
  '/admin': { blocksRobots: true },
  '/api': { blocksRobots: true },
  '/preview': { blocksRobots: true },
}
