import { Types } from 'mongoose'
import type { Payload } from 'payload'
import { addDays } from '@/lib/day'
import { modelOf } from '@/lib/model'
import { startOfOperatorDay } from '@/lib/operator-day'
import type { Person } from '@/providers/ads'
import { countryCode, countryName } from '@/providers/geo/countries'
import { siteMode } from '@/providers/payments/trade-mode'
import type { Criteria } from './rules'

/** Objects compare by their first field, so the greatest is the newest. */
const newest = (has: string, values: object) => ({
  $max: { $cond: [{ $gt: [has, ''] }, { at: '$createdAt', ...values }, null] },
})

/** One row for each address in inquiries, subscribers and bookings. */
function everyone(payload: Payload, realOnly: boolean) {
  const real = realOnly || siteMode() === 'live'
  const own = { email: { $gt: '' }, ...(real && { isDemo: { $ne: true } }) }
  const known = {
    email: 1,
    name: 1,
    country: 1,
    city: 1,
    tour: 1,
    verificationStatus: 1,
    createdAt: 1,
  }
  const from = (slug: 'subscribers' | 'bookings' | 'consents', ...pipeline: object[]) => ({
    $unionWith: { coll: modelOf(payload, slug).collection.name, pipeline },
  })
  return [
    { $match: own },
    { $project: known },
    from('subscribers', { $match: own }, { $project: known }),
    from(
      'bookings',
      { $match: { ...own, ...(real && { mode: 'live' }) } },
      { $lookup: { from: 'departures', localField: 'departure', foreignField: '_id', as: 'run' } },
      {
        $project: {
          ...known,
          tour: { $first: '$run.tour' },
          booked: { $eq: ['$status', 'confirmed'] },
        },
      },
    ),
    from(
      'consents',
      { $match: { ...own, status: 'confirmed' } },
      { $project: { email: 1, consents: { $literal: true } } },
    ),
    {
      $group: {
        _id: '$email',
        named: newest('$name', { name: '$name' }),
        place: newest('$country', { country: '$country', city: '$city' }),
        tours: { $addToSet: '$tour' },
        verified: { $max: { $eq: ['$verificationStatus', 'valid'] } },
        booked: { $max: '$booked' },
        consents: { $max: '$consents' },
        seenAt: { $max: '$createdAt' },
      },
    },
    // A consent by itself, whose other records staff have deleted, is no contact.
    { $match: { seenAt: { $ne: null } } },
  ]
}

const yesOrNo = (field: string, wanted: Criteria['verified']) =>
  wanted && { [field]: wanted === 'yes' || { $ne: true } }

function matching({ tours, country, verified, booked, seenFrom, seenTo }: Criteria) {
  const code = countryCode(country)
  // Both sides by the database's rule, which leaves accented capitals alone.
  const spellings = [country, code, countryName(code)].flatMap((name) =>
    name ? { $toLower: { $literal: name.trim() } } : [],
  )
  return {
    $match: {
      ...(tours?.length && { tours: { $in: tours.map((id) => new Types.ObjectId(id)) } }),
      ...(country && { $expr: { $in: [{ $toLower: '$place.country' }, spellings] } }),
      ...yesOrNo('verified', verified),
      ...yesOrNo('booked', booked),
      seenAt: {
        $ne: null,
        ...(seenFrom && { $gte: startOfOperatorDay(seenFrom) }),
        ...(seenTo && { $lt: startOfOperatorDay(addDays(seenTo, 1)) }),
      },
    },
  }
}

export type Size = { count: number; withConsent: number }

/** The size of each audience, from one pass over the contacts. */
export async function sizesOf(payload: Payload, audiences: Criteria[]): Promise<Size[]> {
  const $group = {
    _id: null,
    count: { $sum: 1 },
    withConsent: { $sum: { $cond: ['$consents', 1, 0] } },
  }
  const $facet = Object.fromEntries(
    audiences.map((criteria, index) => [`a${index}`, [matching(criteria), { $group }]]),
  )
  const found = await modelOf(payload, 'inquiries')
    .collection.aggregate<Record<string, Size[]>>([...everyone(payload, false), { $facet }])
    .next()
  return audiences.map((_, index) => {
    const { count = 0, withConsent = 0 } = found?.[`a${index}`]?.[0] ?? {}
    return { count, withConsent }
  })
}

export type Contact = Person & { country?: string }
type Row = { _id: string; named?: { name: string }; place?: { country: string; city?: string } }

/** The only way by which people leave for a file or a network. `realOnly` is for a live network. */
export const consentingContacts = (
  payload: Payload,
  criteria: Criteria,
  realOnly = false,
): Promise<Contact[]> =>
  modelOf(payload, 'inquiries')
    .collection.aggregate<Row>([
      ...everyone(payload, realOnly),
      { $match: { consents: true } },
      matching(criteria),
      { $sort: { _id: 1 } },
    ])
    .map(({ _id, named, place }) => ({
      email: _id,
      name: named?.name,
      city: place?.city ?? undefined,
      country: place?.country,
      countryCode: countryCode(place?.country),
    }))
    .toArray()
