import { Types } from 'mongoose'
import type { TourName } from '@/features/catalog/tours/queries'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { fieldRefusal } from '@/lib/base/errors'
import type { StoredFilter } from '@/lib/db/model'
import { GENERAL, SEARCHED, tourNamed } from './filter-rules'
import type { Filters } from './schema'

export const containing = (text: string) =>
  new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i')

function ofTour(named: string, tours: TourName[]) {
  if (!named || named === 'all') return {}
  if (named === GENERAL) return { tour: null }
  const tour = tourNamed(named, tours)
  if (!tour) throw fieldRefusal('tour', 'Tour Interest must be one of your tours, or general.')
  return { tour: new Types.ObjectId(tour.id) }
}

/** The filters other than the dates, as one query for the figures, the list and the export. */
export const inquiriesMatching = (
  { tour, country, channel, verified, search }: Filters,
  tours: TourName[],
): StoredFilter<'inquiries'> => ({
  ...countedFilter('inquiries'),
  ...ofTour(tour, tours),
  ...(country && { country: containing(country) }),
  ...(channel && { 'origin.channel': channel }),
  ...(verified === 'verified' && { verificationStatus: 'valid' }),
  ...(verified === 'unverified' && { verificationStatus: { $ne: 'valid' } }),
  ...(search && {
    $or: SEARCHED.map((field) => ({ [field]: containing(search) })),
  }),
})
