import type { Payload } from 'payload'
import { tourNames, type TourName } from '@/features/catalog/tours/queries'
import { inquiryAnswer } from '@/features/contacts/inquiries/answer'
import { sourceName } from '@/lib/base/traffic/sources'
import { aggregate, modelOf } from '@/lib/db/model'
import type { Inquiry } from '@/payload-types'
import { visitorsMatching } from './conversion'
import { inquiriesMatching } from './inquiry-filter'
import { countAllInquiries, aggregateTotals, updateInquiryTotals } from './inquiry-totals'
import { halvesOf, periodBefore, toSeries, type Period } from './period'
import type { Filters } from './schema'
import { createdDay, during } from './scope'

const PAGE_SIZE = 20

type Count = { name: string | null; count: number }

const countBy = (key: unknown) => [
  { $group: { _id: key, count: { $sum: '$count' } } },
  { $sort: { count: -1, _id: 1 } },
  { $limit: 300 },
  { $project: { _id: 0, name: '$_id', count: 1 } },
]
const orNull = (text: string) => ({ $cond: [{ $gt: [text, ''] }, text, null] })
const total = (counts: Count[]) => counts.reduce((sum, { count }) => sum + count, 0)
const countOf = (counts: Count[], name: string | null) =>
  counts.find((each) => each.name === name)?.count ?? 0

const breakdowns = {
  statuses: countBy('$verificationStatus'),
  tours: countBy({ $toString: '$tour' }),
  countries: countBy(orNull('$country')),
  sources: countBy(orNull('$source')),
  days: [{ $group: { _id: '$day', value: { $sum: '$count' } } }, { $set: { day: '$_id' } }],
}

type Breakdowns = Record<Exclude<keyof typeof breakdowns, 'days'>, Count[]> & {
  days: { day: string; value: number }[]
}

function joined(parts: Partial<Breakdowns>[]): Breakdowns {
  function sum(list: Exclude<keyof Breakdowns, 'days'>) {
    const counts = new Map<Count['name'], number>()
    for (const { name, count } of parts.flatMap((part) => part[list] ?? []))
      counts.set(name, (counts.get(name) ?? 0) + count)
    return [...counts].map(([name, count]) => ({ name, count })).sort((a, b) => b.count - a.count)
  }
  return {
    statuses: sum('statuses'),
    tours: sum('tours'),
    countries: sum('countries'),
    sources: sum('sources'),
    days: parts.flatMap(({ days = [] }) => days),
  }
}

const AS_ROW = { tour: 1, verificationStatus: 1, country: 1, source: 1, count: { $literal: 1 } }

export async function inquiryReport(payload: Payload, period: Period, filters: Filters) {
  const [tours] = await Promise.all([tourNames(payload), updateInquiryTotals(payload)])
  const matching = inquiriesMatching(filters, tours)

  const search = (days: Period, $facet: object) =>
    aggregate<Partial<Breakdowns>>(payload, 'inquiries', [
      { $match: { ...matching, createdAt: during(days) } },
      { $project: { ...AS_ROW, day: createdDay() } },
      { $facet },
    ])

  /**
   * Only a text search reads the inquiries instead of the totals. MongoDB runs a query on one core,
   * so the search is split into two parallel halves.
   */
  async function countIn(days: Period, $facet: object) {
    const parts = filters.search
      ? halvesOf(days).map((half) => search(half, $facet))
      : [
          aggregateTotals<Partial<Breakdowns>>(payload, 'kinds', days, [
            { $match: matching },
            { $facet },
          ]),
        ]
    return joined((await Promise.all(parts)).flat())
  }

  const [by, { statuses: before }, allInquiries, settings, reached] = await Promise.all([
    countIn(period, breakdowns),
    countIn(periodBefore(period), { statuses: breakdowns.statuses }),
    countAllInquiries(payload),
    payload.findGlobal({ slug: 'analytics-settings' }),
    visitorsMatching(payload, period, filters, tours),
  ])
  const { $gte, $lt } = during(period)
  const byTour = tours.map((tour) => ({ ...tour, count: countOf(by.tours, tour.id) }))
  const totalInquiries = total(by.statuses)
  return {
    period,
    /** The period as timestamps, for links to the list of inquiries. */
    between: { from: $gte.toISOString(), until: $lt.toISOString() },
    totalInquiries,
    verifiedEmails: countOf(by.statuses, 'valid'),
    allInquiries,
    reached,
    previous: { totalInquiries: total(before), verifiedEmails: countOf(before, 'valid') },
    tours: byTour,
    general: totalInquiries - byTour.reduce((sum, { count }) => sum + count, 0),
    countries: by.countries,
    sources: by.sources,
    series: toSeries(period, by.days),
    leadValueCents: settings.leadValueCents,
  }
}

export type InquiryReport = Awaited<ReturnType<typeof inquiryReport>>

export type StoredInquiry = Omit<Inquiry, 'id' | 'tour'> & { _id: unknown; tour?: unknown }

export const toLead = ({ _id, tour, ...inquiry }: StoredInquiry, tours: TourName[]) => ({
  ...inquiryAnswer(
    { ...inquiry, id: String(_id) },
    tours.find(({ id }) => id === String(tour))?.title,
  ),
  trafficSource: inquiry.origin?.source ? sourceName(inquiry.origin.source) : null,
  channel: inquiry.origin?.channel ?? null,
})

export type Lead = ReturnType<typeof toLead>

/** One page of the matching inquiries, newest first. */
export async function leadPage(payload: Payload, period: Period, filters: Filters) {
  const tours = await tourNames(payload)
  const found = await modelOf(payload, 'inquiries')
    .collection.find<StoredInquiry>(
      { ...inquiriesMatching(filters, tours), createdAt: during(period) },
      {
        sort: { createdAt: -1, _id: -1 },
        skip: (filters.page - 1) * PAGE_SIZE,
        limit: PAGE_SIZE + 1,
      },
    )
    .toArray()
  return {
    inquiries: found.slice(0, PAGE_SIZE).map((inquiry) => toLead(inquiry, tours)),
    page: filters.page,
    hasMore: found.length > PAGE_SIZE,
  }
}

export type LeadPage = Awaited<ReturnType<typeof leadPage>>
