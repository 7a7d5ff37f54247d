import { personalFields } from '@/lib/cms/declared-fields'
import { eraseFields } from '@/lib/cms/erase'
import { wholeRecords, type PersonalData } from '@/lib/cms/personal-data'
import { authorKey } from './link'

/** A review also goes with its booking. It is listed here so that it never waits for that. */
export const reviewRecords: PersonalData = {
  label: 'Reviews',
  collection: 'reviews',
  find: (req, email) =>
    wholeRecords(req, 'reviews', { authorKey: { equals: authorKey(req, email) } }),
  erase: async (req, email) => {
    await eraseFields(req, 'reviews', {
      where: { authorKey: authorKey(req, email) },
      fields: personalFields(req.payload.collections.reviews.config),
    })
    return []
  },
}
