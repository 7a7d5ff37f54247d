import type { Payload } from 'payload'
import { dailyTotals, updateTotals } from '@/features/analytics/daily-totals'
import type { TourName } from '@/features/catalog/tours/queries'
import { GENERAL, tourNamed } from './filter-rules'
import { containing } from './inquiry-filter'
import type { Period } from './period'
import type { Filters } from './schema'
import { within } from './visitors'

/** The visitors whom the filtered inquiries could have come from, or why they cannot be counted. */
export type Reached = { visitors: number; whyNot?: never } | { whyNot: string; visitors?: never }

function whyNoVisitors({ search, verified, tour }: Filters) {
  if (search) return 'visitors cannot be searched'
  if (verified && verified !== 'all') return 'visitors have no email status'
  if (tour === GENERAL) return 'a general inquiry has no tour page to compare with'
}

export async function visitorsMatching(
  payload: Payload,
  period: Period,
  filters: Filters,
  tours: TourName[],
): Promise<Reached> {
  const whyNot = whyNoVisitors(filters)
  if (whyNot) return { whyNot }
  await updateTotals(payload)
  const { country, channel } = filters
  const tour = tourNamed(filters.tour, tours)?.id ?? ''
  const conditions = [
    { $eq: ['$$this.tour', tour] },
    ...(country ? [{ $regexMatch: { input: '$$this.country', regex: containing(country) } }] : []),
    // An inquiry has a channel only if its visitor consented, so count only consenting visits.
    ...(channel ? [{ $eq: ['$$this.channel', channel] }, '$$this.consented'] : []),
  ]
  const segments = { $filter: { input: '$segments', cond: { $and: conditions } } }
  const isFiltered = Boolean(tour || country || channel)
  const found = await dailyTotals(payload)
    .aggregate<{ visitors: number; isComplete: boolean }>([
      { $match: within(period) },
      {
        $group: {
          _id: null,
          visitors: {
            $sum: isFiltered
              ? { $sum: { $map: { input: segments, in: '$$this.visits' } } }
              : '$visits',
          },
          isComplete: { $min: { $isArray: '$segments' } },
        },
      },
    ])
    .next()
  if (isFiltered && found?.isComplete === false)
    return { whyNot: 'the oldest visits of this period are kept only as totals' }
  return { visitors: found?.visitors ?? 0 }
}
