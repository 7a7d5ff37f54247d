import type { Payload } from 'payload'
import {
  dailyTotals,
  updateTotals,
  type DayTotals,
  type Tally,
} from '@/features/analytics/daily-totals'
import { tourNames, type TourName } from '@/features/catalog/tours/queries'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { MINUTE_MS, msAgo } from '@/lib/base/clock'
import { sourceName } from '@/lib/base/traffic/sources'
import { modelOf, type Stored } from '@/lib/db/model'
import { periodBefore, toSeries, type Period } from './period'
import { bySourceName } from './source-names'

const ACTIVE_MS = 5 * MINUTE_MS
const RECENT = 20

export const within = ({ from, to }: Period) => ({
  day: { $gte: from, $lte: to },
  ...countedFilter('daily-totals'),
})

const tally = (list: string) => [
  { $project: { [list]: 1 } },
  { $unwind: `$${list}` },
  {
    $group: {
      _id: `$${list}.key`,
      visits: { $sum: `$${list}.visits` },
      tourVisits: { $sum: `$${list}.tourVisits` },
    },
  },
  { $sort: { visits: -1, _id: 1 } },
  { $project: { _id: 0, key: '$_id', visits: 1, tourVisits: 1 } },
]

type Sums = Pick<DayTotals, 'visits' | 'pageViews' | 'timeOnSite' | 'scrollDepth' | 'isDemo'>
const NONE: Sums = { visits: 0, pageViews: 0, timeOnSite: 0, scrollDepth: 0, isDemo: false }

async function sumsOf(payload: Payload, period: Period): Promise<Sums> {
  const $group = {
    _id: null,
    visits: { $sum: '$visits' },
    pageViews: { $sum: '$pageViews' },
    timeOnSite: { $sum: '$timeOnSite' },
    scrollDepth: { $sum: '$scrollDepth' },
    isDemo: { $max: '$isDemo' },
  }
  return (
    (await dailyTotals(payload)
      .aggregate<Sums>([{ $match: within(period) }, { $group }])
      .next()) ?? NONE
  )
}

/** The period's visits by each of the named breakdowns, largest first. */
export async function visitsBy<List extends string>(
  payload: Payload,
  period: Period,
  lists: List[],
) {
  const $facet = Object.fromEntries(lists.map((list) => [list, tally(list)]))
  const found = await dailyTotals(payload)
    .aggregate([{ $match: within(period) }, { $facet }])
    .next()
  return found as Record<List, Tally[]>
}

const headline = ({ visits, pageViews, timeOnSite, scrollDepth }: Sums) => ({
  totalVisitors: visits,
  totalPageViews: pageViews,
  averageTimeOnSite: Math.round(timeOnSite / (visits || 1)),
  averageScrollDepth: Math.round(scrollDepth / (visits || 1)),
})

function asMap(tallies: Tally[], name = (key: string | null) => key ?? 'Unknown') {
  const counts = new Map<string, number>()
  for (const { key, visits } of tallies)
    counts.set(name(key), (counts.get(name(key)) ?? 0) + visits)
  return Object.fromEntries(counts)
}

const recentAnswer = (visit: Stored<'sessions'>, tours: TourName[], activeSince: Date) => ({
  id: String(visit._id),
  sessionId: visit.sessionId,
  timestamp: visit.lastSeenAt.toISOString(),
  active: visit.lastSeenAt >= activeSince,
  deviceType: visit.deviceType ?? null,
  browser: visit.browser ?? null,
  os: visit.os ?? null,
  pageViews: visit.pageViews,
  timeOnSite: visit.timeOnSite,
  scrollDepth: visit.scrollDepth,
  screenResolution: visit.screenResolution ?? null,
  pagesVisited: visit.pagesVisited ?? [],
  tourInterests: tours
    .filter(({ id }) => visit.tourInterests?.map(String).includes(id))
    .map(({ title }) => title),
  city: visit.city ?? null,
  country: visit.country ?? null,
  currentPage: visit.currentPage ?? null,
  source: visit.source ? sourceName(visit.source) : null,
  channel: visit.channel ?? null,
})

export async function visitorReport(payload: Payload, period: Period) {
  await updateTotals(payload)
  const visits = modelOf(payload, 'sessions').collection
  const activeSince = msAgo(ACTIVE_MS)
  const [sums, before, by, days, activeVisitors, recent, tours] = await Promise.all([
    sumsOf(payload, period),
    sumsOf(payload, periodBefore(period)),
    visitsBy(payload, period, ['devices', 'countries', 'sources', 'channels', 'pages', 'tours']),
    dailyTotals(payload)
      .find(within(period))
      .project<{ day: string; value: number }>({ day: 1, value: '$visits' })
      .toArray(),
    visits.countDocuments({ lastSeenAt: { $gte: activeSince }, ...countedFilter('sessions') }),
    visits.find(countedFilter('sessions'), { sort: { lastSeenAt: -1 }, limit: RECENT }).toArray(),
    tourNames(payload),
  ])
  const titleOf = (key: string | null) =>
    tours.find(({ id }) => id === key)?.title ?? 'A deleted tour'
  const sources = bySourceName(by.sources).slice(0, 50)
  return {
    period,
    stats: {
      ...headline(sums),
      activeVisitors,
      deviceTypes: asMap(by.devices),
      pageViews: asMap(by.pages),
      tourInterests: asMap(by.tours, titleOf),
      countries: asMap(by.countries),
      sources: asMap(sources),
      channels: asMap(by.channels),
    },
    /** The stored spellings of each source, for links to the list of visits. */
    spellings: Object.fromEntries(sources.map(({ key, spellings }) => [key, spellings])),
    activeVisitors,
    activeSince: activeSince.toISOString(),
    previous: headline(before),
    series: toSeries(period, days),
    recentSessions: recent.map((visit) => recentAnswer(visit, tours, activeSince)),
    includesDemo: sums.isDemo,
  }
}

export type VisitorReport = Awaited<ReturnType<typeof visitorReport>>
