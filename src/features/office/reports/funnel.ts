import type { Payload } from 'payload'
import { updateTotals } from '@/features/analytics/daily-totals'
import { OTHER_SOURCES } from '@/features/analytics/rules'
import { tourNames } from '@/features/catalog/tours/queries'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { channels } from '@/lib/base/traffic/channels'
import { sourceName } from '@/lib/base/traffic/sources'
import { aggregate } from '@/lib/db/model'
import { keptOrPast } from '@/lib/db/past-records'
import { aggregateTotals, updateInquiryTotals } from './inquiry-totals'
import type { Period } from './period'
import { soldDuring } from './scope'
import { bySourceName } from './source-names'
import { visitsBy } from './visitors'

const MAX_SOURCES = 25

type Steps = { inquiries: number; checkouts: number; paid: number; paidCents: number }
type Found = Partial<Steps> & { _id: { tour?: unknown; source?: string; channel?: string } }

/**
 * The row whose key is null holds the records that cannot be attributed. It has no visit counts.
 */
export type FunnelRow = Steps & {
  key: string | null
  name: string
  visits: number | null
  tourPages: number | null
  /** The stored spellings of the source, for links to the filtered lists. */
  spellings?: string[]
}

const inquiriesIn = (payload: Payload, period: Period) =>
  aggregateTotals<Found>(payload, 'origins', period, [
    { $match: countedFilter('inquiries') },
    {
      $group: {
        _id: { tour: '$tour', source: '$source', channel: '$channel' },
        inquiries: { $sum: '$count' },
      },
    },
  ])

const bookingsIn = (payload: Payload, period: Period) =>
  aggregate<Found>(payload, 'bookings', [
    ...keptOrPast('bookings', soldDuring(period)),
    {
      $group: {
        _id: { departure: '$departure', source: '$origin.source', channel: '$origin.channel' },
        checkouts: { $sum: 1 },
        paid: { $sum: { $cond: [{ $eq: ['$status', 'confirmed'] }, 1, 0] } },
        paidCents: { $sum: '$paidCents' },
      },
    },
    {
      $lookup: {
        from: 'departures',
        localField: '_id.departure',
        foreignField: '_id',
        as: 'departure',
      },
    },
    {
      $group: {
        _id: {
          tour: { $first: '$departure.tour' },
          source: '$_id.source',
          channel: '$_id.channel',
        },
        checkouts: { $sum: '$checkouts' },
        paid: { $sum: '$paid' },
        paidCents: { $sum: '$paidCents' },
      },
    },
  ])

function stepsOf(found: Found[]): Steps {
  const sum = (step: keyof Steps) => found.reduce((total, row) => total + (row[step] ?? 0), 0)
  return {
    inquiries: sum('inquiries'),
    checkouts: sum('checkouts'),
    paid: sum('paid'),
    paidCents: sum('paidCents'),
  }
}

/** The funnel from visit to payment, by tour, channel and source. */
export async function funnelReport(payload: Payload, period: Period) {
  await Promise.all([updateTotals(payload), updateInquiryTotals(payload)])
  const [visits, inquiries, bookings, tours] = await Promise.all([
    visitsBy(payload, period, ['sources', 'channels', 'tours']),
    inquiriesIn(payload, period),
    bookingsIn(payload, period),
    tourNames(payload),
  ])
  const tallies = bySourceName(visits.sources)
  const named = (rows: Found[]) =>
    rows.map((row) => ({
      ...row,
      spelling: row._id.source,
      _id: { ...row._id, source: row._id.source && sourceName(row._id.source) },
    }))
  const asked = named(inquiries)
  const booked = named(bookings)
  const found = [...asked, ...booked]
  const steps = (belongs: (id: Found['_id']) => boolean) =>
    stepsOf(found.filter(({ _id }) => belongs(_id)))
  const unattributed = { key: null, visits: null, tourPages: null }

  const ofSources = (
    key: string | null,
    name: string,
    belongs: (source: string) => boolean,
  ): FunnelRow => {
    const own = tallies.filter((tally) => belongs(tally.key))
    const spellings = [
      ...own.flatMap((tally) => tally.spellings),
      ...found.flatMap(({ _id, spelling }) => (spelling && _id.source === key ? spelling : [])),
    ]
    return {
      key,
      name,
      ...(key && { spellings: [...new Set(spellings)] }),
      visits: own.reduce((sum, tally) => sum + tally.visits, 0),
      tourPages: own.reduce((sum, tally) => sum + tally.tourVisits, 0),
      ...steps(({ source }) => Boolean(source && belongs(source))),
    }
  }
  // Sources with bookings come first, so that none of them ends up in "All other sources".
  const names = [
    ...booked.map(({ _id }) => _id.source),
    ...tallies.map(({ key }) => key),
    ...asked.map(({ _id }) => _id.source),
  ]
  const sources = [...new Set(names.flatMap((name) => name || []))]
  const shown = sources.filter((name) => name !== OTHER_SOURCES).slice(0, MAX_SOURCES)
  const allVisits = visits.sources.reduce((sum, tally) => sum + tally.visits, 0)

  const byTour: FunnelRow[] = [
    ...tours.map(({ id, title }) => ({
      key: id,
      name: title,
      visits: allVisits,
      tourPages: visits.tours.find(({ key }) => key === id)?.visits ?? 0,
      ...steps(({ tour }) => String(tour) === id),
    })),
    {
      ...unattributed,
      name: 'No tour named',
      ...steps(({ tour }) => !tours.some(({ id }) => id === String(tour))),
    },
  ]
  const bySource: FunnelRow[] = [
    ...shown
      .map((name) => ofSources(name, name, (source) => source === name))
      .sort((a, b) => (b.visits ?? 0) - (a.visits ?? 0) || a.name.localeCompare(b.name)),
    ...(sources.length > shown.length
      ? [ofSources('', 'All other sources', (source) => !shown.includes(source))]
      : []),
    { ...unattributed, name: 'Not attributed', ...steps(({ source }) => !source) },
  ]
  const byChannel: FunnelRow[] = [
    ...Object.entries(channels).map(([key, name]) => {
      const tally = visits.channels.find((each) => each.key === key)
      return {
        key,
        name,
        visits: tally?.visits ?? 0,
        tourPages: tally?.tourVisits ?? 0,
        ...steps(({ channel }) => channel === key),
      }
    }),
    { ...unattributed, name: 'Not attributed', ...steps(({ channel }) => !channel) },
  ]
  return { period, byTour, byChannel, bySource }
}

export type FunnelReport = Awaited<ReturnType<typeof funnelReport>>
