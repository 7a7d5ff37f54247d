import { Types } from 'mongoose'
import type { Day } from '@/lib/base/day'
import { classify } from '@/lib/base/traffic/sources'
import { weighted, type Random } from '../../random'
import { somePlace } from './people'

export type DemoTour = { id: string; slug: string; title: string; source: string }
type Source = { source: string; medium?: string; campaign?: string }

/** The campaign tags in the links of the demo's advertisements. */
export const DEMO_CAMPAIGNS = { google: 'demo-search', facebook: 'demo-pictures' }

const sources: [number, Source][] = [
  [30, { source: 'google.com' }],
  [24, { source: 'direct' }],
  [16, { source: 'instagram.com' }],
  [10, { source: 'google', medium: 'cpc', campaign: DEMO_CAMPAIGNS.google }],
  [8, { source: 'facebook', medium: 'cpc', campaign: DEMO_CAMPAIGNS.facebook }],
  [6, { source: 'newsletter', medium: 'email' }],
  [3, { source: 'reddit.com' }],
  [3, { source: 'duckduckgo.com' }],
]

function someSource(random: Random) {
  const arrival = weighted(random, sources)
  return { ...arrival, ...classify(arrival) }
}

const devices = [
  [32, { deviceType: 'mobile', browser: 'Safari', os: 'iOS', screenResolution: '390x844' }],
  [22, { deviceType: 'mobile', browser: 'Chrome', os: 'Android', screenResolution: '412x915' }],
  [20, { deviceType: 'desktop', browser: 'Chrome', os: 'Windows', screenResolution: '1920x1080' }],
  [14, { deviceType: 'desktop', browser: 'Safari', os: 'macOS', screenResolution: '1512x982' }],
  [6, { deviceType: 'desktop', browser: 'Firefox', os: 'Linux', screenResolution: '2560x1440' }],
  [6, { deviceType: 'tablet', browser: 'Safari', os: 'iOS', screenResolution: '820x1180' }],
] as const

const CONSENTING = 0.6

export const someTour = (random: Random, tours: DemoTour[]) =>
  weighted(
    random,
    tours.map((tour, index) => [1 / (index + 1.5), tour] as const),
  )

/**
 * Makes up where an inquiry or a booking came from. Returns undefined for the share of people who
 * would not have consented.
 */
export function someOrigin(random: Random, at: Date) {
  const { source, channel, campaign } = someSource(random)
  return random.chance(CONSENTING) ? { source, channel, campaign, at } : undefined
}

export function someVisit(random: Random, tours: DemoTour[], day: Day, at: Date) {
  const seen = [...new Set([0.62, 0.2].filter(random.chance).map(() => someTour(random, tours)))]
  const others = Object.entries({
    '/': 0.55,
    '/tours': 0.3,
    '/about': 0.14,
    '/faq': 0.09,
    '/contact': 0.07,
  })
  const pages = [
    ...others.filter(([, odds]) => random.chance(odds)).map(([path]) => path),
    ...seen.map(({ slug }) => `/${slug}`),
  ]
  const pagesVisited = pages.length ? pages : ['/']
  const pageViews = pagesVisited.length + random.int(0, pagesVisited.length - 1)
  const { deviceType, ...device } = weighted<(typeof devices)[number][1]>(random, devices)
  const { country, city } = somePlace(random)
  const consented = random.chance(CONSENTING)
  const _id = new Types.ObjectId()
  return {
    _id,
    sessionId: `demo_${_id}`,
    isDemo: true,
    day,
    createdAt: at,
    updatedAt: at,
    lastSeenAt: at,
    pagesVisited,
    pageViews,
    currentPage: pagesVisited.at(-1),
    deviceType,
    country,
    consented,
    ...someSource(random),
    ...(consented && { ...device, city }),
    tourInterests: seen.map(({ id }) => new Types.ObjectId(id)),
    timeOnSite: pageViews * random.int(6, 85),
    scrollDepth: random.int(20, 100),
  }
}
