import type { Payload } from 'payload'
import { addMonths, type Day } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { sinceLastCount } from '@/lib/db/progress'
import { operatorDay } from '@/lib/env/operator-day'
import { OTHER_SOURCES } from './rules'
import { deleteVisitsBefore } from './store'

const KEPT_MONTHS = 14
const MAX_SOURCES = 100

export type Tally = { key: string | null; visits: number; tourVisits: number }

/**
 * Visit counts by the fields that reports filter on. Each visit is counted in one row with an empty
 * `tour`, and in one more row for each tour that it viewed.
 */
type Segment = {
  tour: string
  country?: string
  channel?: string
  consented?: boolean
  visits: number
}

/** One day's visits, added up. Demo visits have totals of their own. */
export type DayTotals = {
  day: Day
  isDemo: boolean
  visits: number
  pageViews: number
  timeOnSite: number
  scrollDepth: number
  segments: Segment[]
} & Record<keyof typeof breakdowns, Tally[]>

export const dailyTotals = (payload: Payload) =>
  payload.db.connection.collection<DayTotals>('daily-totals')

const by = (field: string) => [
  {
    $group: {
      _id: { $toString: `$${field}` },
      visits: { $sum: 1 },
      tourVisits: { $sum: { $cond: [{ $gt: ['$tourInterests', []] }, 1, 0] } },
    },
  },
  { $sort: { visits: -1, _id: 1 } },
  { $project: { _id: 0, key: '$_id', visits: 1, tourVisits: 1 } },
]
const byEach = (list: string) => [{ $unwind: `$${list}` }, ...by(list)]

const breakdowns = {
  devices: by('deviceType'),
  countries: by('country'),
  sources: by('source'),
  channels: by('channel'),
  pages: byEach('pagesVisited'),
  tours: byEach('tourInterests'),
}

const segments = [
  { $set: { tour: { $concatArrays: [[''], { $ifNull: ['$tourInterests', []] }] } } },
  { $unwind: '$tour' },
  {
    $group: {
      _id: {
        tour: { $toString: '$tour' },
        country: '$country',
        channel: '$channel',
        consented: '$consented',
      },
      visits: { $sum: 1 },
    },
  },
  { $replaceWith: { $mergeObjects: ['$_id', { visits: '$visits' }] } },
]

/**
 * Groups the rarest sources as "(other)", because anyone can invent sources and the record must
 * stay small.
 */
function withoutLongTail(sources: Tally[]): Tally[] {
  const tail = sources.slice(MAX_SOURCES)
  if (!tail.length) return sources
  const sum = (field: 'visits' | 'tourVisits') =>
    tail.reduce((total, each) => total + each[field], 0)
  return [
    ...sources.slice(0, MAX_SOURCES),
    { key: OTHER_SOURCES, visits: sum('visits'), tourVisits: sum('tourVisits') },
  ]
}

export async function totalDay(payload: Payload, day: Day, isDemo: boolean) {
  const sums = {
    _id: null,
    visits: { $sum: 1 },
    pageViews: { $sum: '$pageViews' },
    timeOnSite: { $sum: '$timeOnSite' },
    scrollDepth: { $sum: '$scrollDepth' },
  }
  const [found] = await modelOf(payload, 'sessions')
    .collection.aggregate<DayTotals & { sums: [DayTotals?] }>([
      { $match: { day, isDemo: isDemo || { $ne: true } } },
      { $facet: { ...breakdowns, segments, sums: [{ $group: sums }, { $unset: '_id' }] } },
    ])
    .toArray()
  if (!found?.sums[0]) return
  const {
    sums: [totals],
    ...lists
  } = found
  await dailyTotals(payload).replaceOne(
    { day, isDemo },
    { ...totals, ...lists, sources: withoutLongTail(lists.sources), day, isDemo },
    { upsert: true },
  )
}

/**
 * Recounts each day whose visits have changed. Every report calls this first, so it is up to date.
 */
export const updateTotals = (payload: Payload) =>
  sinceLastCount(payload, 'daily-totals', async (since) => {
    for (const isDemo of [false, true]) {
      const days = await modelOf(payload, 'sessions').collection.distinct('day', {
        updatedAt: { $gte: since },
        isDemo: isDemo || { $ne: true },
      })
      for (const day of days) await totalDay(payload, day, isDemo)
    }
  })

/** Deletes individual visits after 14 months. The daily totals are updated first, and are kept. */
export async function expireVisits(payload: Payload) {
  await updateTotals(payload)
  await deleteVisitsBefore(payload, addMonths(operatorDay(), -KEPT_MONTHS))
}
