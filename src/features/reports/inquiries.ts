import type { Payload } from 'payload'
import { inquiryAnswer } from '@/features/inquiries/answer'
import { modelOf } from '@/lib/model'
import type { Inquiry } from '@/payload-types'
import { demoThatCounts } from '@/providers/payments/trade-mode'
import { inquiriesMatching } from './inquiry-filter'
import { periodBefore, toSeries, type Period } from './period'
import type { Filters } from './schema'
import { aggregate, createdDay, during, tourNames, type TourName } from './scope'

const PAGE_SIZE = 20

export type Count = { name: string | null; count: number }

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

type Breakdowns = Record<'statuses' | 'tours' | 'countries' | 'sources', Count[]>

/** One pass over the inquiries leaves a few hundred combinations, from which every breakdown follows. */
async function breakdowns(payload: Payload, $match: object) {
  const _id = {
    tour: '$tour',
    status: '$verificationStatus',
    country: '$country',
    source: '$source',
  }
  const $facet = {
    statuses: countBy('$_id.status'),
    tours: countBy({ $toString: '$_id.tour' }),
    countries: countBy(orNull('$_id.country')),
    sources: countBy(orNull('$_id.source')),
  }
  const [found] = await aggregate<Breakdowns>(payload, 'inquiries', [
    { $match },
    { $group: { _id, count: { $sum: 1 } } },
    { $facet },
  ])
  return found as Breakdowns
}

export async function inquiryReport(payload: Payload, period: Period, filters: Filters) {
  const inquiries = modelOf(payload, 'inquiries').collection
  const tours = await tourNames(payload)
  const matching = inquiriesMatching(filters, tours)
  const $match = { ...matching, createdAt: during(period) }
  const earlier = { ...matching, createdAt: during(periodBefore(period)) }
  const real = demoThatCounts()
  const [by, days, before, allInquiries, settings] = await Promise.all([
    breakdowns(payload, $match),
    aggregate<{ day: string; value: number }>(payload, 'inquiries', [
      { $match },
      { $group: { _id: createdDay(), value: { $sum: 1 } } },
      { $set: { day: '$_id' } },
    ]),
    aggregate<Count>(payload, 'inquiries', [
      { $match: earlier },
      { $group: { _id: '$verificationStatus', count: { $sum: 1 } } },
      { $set: { name: '$_id' } },
    ]),
    real.isDemo ? inquiries.countDocuments(real) : inquiries.countDocuments({}, { hint: '_id_' }),
    payload.findGlobal({ slug: 'analytics-settings' }),
  ])
  const byTour = tours.map((tour) => ({ ...tour, count: countOf(by.tours, tour.id) }))
  const totalInquiries = total(by.statuses)
  return {
    period,
    /** The period as instants, for links into the list of inquiries. */
    between: {
      from: $match.createdAt.$gte.toISOString(),
      until: $match.createdAt.$lt.toISOString(),
    },
    totalInquiries,
    verifiedEmails: countOf(by.statuses, 'valid'),
    allInquiries,
    previous: { totalInquiries: total(before), verifiedEmails: countOf(before, 'valid') },
    tours: byTour,
    general: totalInquiries - byTour.reduce((sum, { count }) => sum + count, 0),
    countries: by.countries,
    sources: by.sources,
    series: toSeries(period, days),
    leadValueCents: settings.leadValueCents,
  }
}

export type InquiryReport = Awaited<ReturnType<typeof inquiryReport>>

export type StoredInquiry = Omit<Inquiry, 'id' | 'tour'> & { _id: unknown; tour?: unknown }

export const toLead = ({ _id, tour, ...inquiry }: StoredInquiry, tours: TourName[]) =>
  inquiryAnswer({ ...inquiry, id: String(_id) }, tours.find(({ id }) => id === String(tour))?.title)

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
