import type { Types } from 'mongoose'
import type { Payload } from 'payload'
import type { Origin } from '@/features/analytics/origin'
import { DAY_MS, msAgo } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { env } from '@/lib/env'
import type { AdNetwork, Conversion } from '@/providers/ads'

// Consent can be confirmed weeks after the inquiry. No network accepts an older conversion.
const WINDOW_MS = 90 * DAY_MS

/** As on the statement: less discounts and goodwill, and with any charge kept for a dropped traveller. */
const TOTAL = { $max: [0, { $sum: '$lines.amountCents' }] }

export const slugOf = { inquiry: 'inquiries', booking: 'bookings' } as const

export type Kind = Conversion['kind']

type Row = {
  _id: Types.ObjectId
  email: string
  at: Date
  valueCents?: number
  origin?: Omit<Origin, 'at'> & { at?: Date }
}

/** The user agent is read from the form's visit, so that no second copy of it has to be stored. */
async function browserOf(payload: Payload, kind: Kind, { _id }: Row) {
  const visit = await modelOf(payload, 'sessions')
    .findOne({ tiedTo: String(_id), consented: true })
    .lean()
  if (!visit?.userAgent) return undefined
  const landingPage = visit.pagesVisited?.find((page) => page.startsWith('/')) ?? '/'
  const pageUrl = env().SITE_URL + (kind === 'booking' ? '/checkout' : landingPage)
  return { pageUrl, userAgent: visit.userAgent }
}

/** The inquiries or paid bookings that match `filter` and whose person has advertising consent. */
export async function conversionsWhere(
  payload: Payload,
  { mode }: AdNetwork,
  kind: Kind,
  filter: object,
) {
  // An imported booking was made elsewhere, so no ad of ours led to it.
  const real =
    kind === 'inquiry'
      ? { isDemo: { $ne: true } }
      : {
          status: 'confirmed',
          mode: mode === 'live' ? mode : { $ne: 'demo' },
          isImported: { $ne: true },
          // The ad was shown to someone else.
          'formerHolders.0': { $exists: false },
        }
  const at = kind === 'inquiry' ? '$createdAt' : '$confirmedAt'
  const rows = await modelOf(payload, slugOf[kind])
    .collection.aggregate<Row>([
      { $match: { ...filter, ...real, email: { $gt: '' }, createdAt: { $gt: msAgo(WINDOW_MS) } } },
      { $lookup: { from: 'consents', localField: 'email', foreignField: 'email', as: 'consent' } },
      { $match: { 'consent.status': 'confirmed' } },
      { $project: { email: 1, origin: 1, at, ...(kind === 'booking' && { valueCents: TOTAL }) } },
    ])
    .toArray()
  const conversions: Conversion[] = []
  for (const row of rows)
    conversions.push({
      id: `${kind}-${row._id}`,
      kind,
      at: row.at,
      email: row.email,
      valueCents: row.valueCents,
      clickedAt: row.origin?.at,
      clickIds: (row.origin?.clickIds ?? {}) as Conversion['clickIds'],
      browser: await browserOf(payload, kind, row),
    })
  return { records: rows.map(({ _id }) => _id), conversions }
}
