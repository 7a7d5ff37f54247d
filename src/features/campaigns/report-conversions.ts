import type { Payload } from 'payload'
import type { Origin } from '@/features/analytics/origin'
import { DAY_MS, msAgo } from '@/lib/clock'
import { modelOf } from '@/lib/model'
import type { AdNetwork, Conversion } from '@/providers/ads'

// Consent can be confirmed weeks after the inquiry. No network takes one that is older than this.
const WINDOW_MS = 90 * DAY_MS
const CLICKS = { google: ['gclid', 'gbraid', 'wbraid'], facebook: ['fbclid'] }

type Row = {
  _id: unknown
  email: string
  at: Date
  priceCents?: number
  origin: Omit<Origin, 'at'> & { at?: Date }
}

/** Tells a network of the inquiries and paid bookings that it brought, for people with advertising consent. */
export async function reportConversions(payload: Payload, network: AdNetwork) {
  const { name, mode } = network
  const mark = `${name} ${mode}`
  const tags = await modelOf(payload, 'campaigns').distinct('tag', { platform: name, mode })
  const brought = {
    $or: [
      { 'origin.campaign': { $in: tags } },
      ...CLICKS[name].map((click) => ({ [`origin.clickIds.${click}`]: { $gt: '' } })),
    ],
    'origin.reportedTo': { $ne: mark },
    createdAt: { $gt: msAgo(WINDOW_MS) },
  }
  const kinds = [
    { kind: 'inquiry', slug: 'inquiries', at: '$createdAt', only: { isDemo: { $ne: true } } },
    {
      kind: 'booking',
      slug: 'bookings',
      at: '$confirmedAt',
      only: { status: 'confirmed', mode: mode === 'live' ? mode : { $ne: 'demo' } },
    },
  ] as const

  for (const { kind, slug, at, only } of kinds.filter((each) =>
    network.takesConversions(each.kind),
  )) {
    const records = modelOf(payload, slug).collection
    const rows = await records
      .aggregate<Row>([
        { $match: { ...brought, ...only } },
        {
          $lookup: { from: 'consents', localField: 'email', foreignField: 'email', as: 'consent' },
        },
        { $match: { 'consent.status': 'confirmed' } },
        { $project: { email: 1, origin: 1, priceCents: 1, at } },
      ])
      .toArray()
    if (!rows.length) continue
    // Should the answer be lost, the id makes the network count the repeat once.
    await network.reportConversions(
      rows.map(({ _id, email, at, priceCents, origin }) => ({
        id: `${kind}-${_id}`,
        kind,
        at,
        email,
        valueCents: priceCents,
        clickedAt: origin.at,
        clickIds: (origin.clickIds ?? {}) as Conversion['clickIds'],
      })),
    )
    await modelOf(payload, slug).updateMany(
      { _id: { $in: rows.map(({ _id }) => _id) } },
      { $addToSet: { 'origin.reportedTo': mark } },
      { timestamps: false },
    )
  }
}
