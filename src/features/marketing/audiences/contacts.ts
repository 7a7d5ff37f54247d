import { Types } from 'mongoose'
import type { Payload } from 'payload'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { addDays } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { startOfOperatorDay } from '@/lib/env/operator-day'
import type { Person } from '@/providers/ads'
import { countryCode, countryName, countryNames } from '@/providers/geo/countries'
import type { Criteria } from './rules'

/** MongoDB compares objects by their first field, so `$max` picks the newest. */
const newest = (has: string, values: object) => ({
  $max: { $cond: [{ $gt: [has, ''] }, { at: '$createdAt', ...values }, null] },
})

/** An imported booking counts once staff have sent its link. */
const AWAITS_LINK = { isImported: true, linkSentAt: null }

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
  const from = (
    slug: 'subscribers' | 'bookings' | 'consents' | 'sessions',
    ...pipeline: object[]
  ) => ({
    $unionWith: { coll: modelOf(payload, slug).collection.name, pipeline },
  })
  return [
    { $match: own },
    { $project: known },
    from('subscribers', { $match: own }, { $project: known }),
    from(
      'bookings',
      { $match: { ...own, ...(real && { mode: 'live' }), $nor: [AWAITS_LINK] } },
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
    from(
      'sessions',
      { $match: { ...own, country: { $gt: '' } } },
      { $project: { email: 1, visited: { at: '$createdAt', country: '$country', city: '$city' } } },
    ),
    {
      $group: {
        _id: '$email',
        named: newest('$name', { name: '$name' }),
        place: newest('$country', { country: '$country', city: '$city' }),
        visited: { $max: '$visited' },
        tours: { $addToSet: '$tour' },
        verified: { $max: { $eq: ['$verificationStatus', 'valid'] } },
        booked: { $max: '$booked' },
        consents: { $max: '$consents' },
        seenAt: { $max: '$createdAt' },
      },
    },
    // An address with only a consent or a visit is not a contact: staff have deleted its other
    // records.
    { $match: { seenAt: { $ne: null } } },
    { $set: { place: { $ifNull: ['$place', '$visited'] } } },
  ]
}

const yesOrNo = (field: string, wanted: Criteria['verified']) =>
  wanted && { [field]: wanted === 'yes' || { $ne: true } }

/** Countries are stored as they were typed. This returns every spelling in use. */
async function countrySpellings(payload: Payload, audiences: Criteria[]) {
  if (!audiences.some(({ country }) => country)) return []
  const slugs = ['inquiries', 'subscribers', 'bookings'] as const
  const found = await Promise.all(
    slugs.map((slug) => modelOf(payload, slug).collection.distinct('country')),
  )
  return [...new Set<string>([...found.flat(), ...countryNames()])]
}

function matching(criteria: Criteria, spellings: string[]) {
  const { tours, country, verified, booked, seenFrom, seenTo } = criteria
  const code = countryCode(country)
  const $in = code ? spellings.filter((name) => countryCode(name) === code) : [country]
  return {
    $match: {
      ...(tours?.length && { tours: { $in: tours.map((id) => new Types.ObjectId(id)) } }),
      ...(country && { 'place.country': { $in } }),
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
  const spellings = await countrySpellings(payload, audiences)
  const $facet = Object.fromEntries(
    audiences.map((criteria, index) => [`a${index}`, [matching(criteria, spellings), { $group }]]),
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

/**
 * Every export and every upload to an ad network gets its people from here. `realOnly` leaves out
 * demo and trial records, for a live network.
 */
export const consentingContacts = async (
  payload: Payload,
  criteria: Criteria,
  realOnly = false,
): Promise<Contact[]> =>
  modelOf(payload, 'inquiries')
    .collection.aggregate<Row>([
      ...everyone(payload, realOnly),
      { $match: { consents: true } },
      matching(criteria, await countrySpellings(payload, [criteria])),
      { $sort: { _id: 1 } },
    ])
    .map(({ _id, named, place }) => ({
      email: _id,
      name: named?.name,
      city: place?.city ?? undefined,
      country: countryName(countryCode(place?.country)) ?? place?.country,
      countryCode: countryCode(place?.country),
    }))
    .toArray()
