import type { mongo } from 'mongoose'
import { parseCookies, type Field, type Payload, type PayloadRequest } from 'payload'
import { DIRECT } from '@/lib/base/traffic/sources'
import { nobody } from '@/lib/cms/access'
import { unlisted } from '@/lib/cms/fields'
import { keptForReports, notPersonal, personal } from '@/lib/cms/privacy'
import { modelOf } from '@/lib/db/model'
import type { Inquiry } from '@/payload-types'
import { channelField, sourceField } from './fields'
import { VISIT_COOKIE } from './limits'
import { refusesTracking } from './record-visit'

export type Origin = NonNullable<Inquiry['origin']>

/** What brought someone to the site, copied from their visit so that it outlives that record. */
export const originField: Field = {
  name: 'origin',
  label: 'Came from',
  type: 'group',
  access: { create: nobody, update: nobody },
  admin: { position: 'sidebar', condition: ({ origin }) => origin?.source },
  fields: [
    sourceField('Traffic source'),
    channelField(),
    keptForReports({ name: 'campaign', type: 'text', index: true }),
    personal({ name: 'clickIds', type: 'json', admin: unlisted }),
    personal({ name: 'at', type: 'date', admin: unlisted }),
    notPersonal({ name: 'reportedTo', type: 'text', hasMany: true, admin: unlisted }),
  ],
}

/** Known only for a visitor who consented, because nobody else has the visit cookie. */
export async function originOfVisit(req: PayloadRequest): Promise<Origin | undefined> {
  const sessionId = parseCookies(req.headers).get(VISIT_COOKIE)
  if (!sessionId || refusesTracking(req)) return undefined
  const visit = await modelOf(req.payload, 'sessions')
    .findOne({ sessionId, consented: true })
    .lean()
  if (!visit) return undefined
  const { source, channel, campaign, clickIds, createdAt } = visit
  return {
    source,
    channel,
    campaign,
    clickIds,
    at: createdAt.toISOString(),
  }
}

const priority = ({ source, channel, campaign }: Origin) =>
  campaign ? 3 : channel === 'paid' ? 2 : source === DIRECT ? 0 : 1

/**
 * People often inquire first and book days later, so a booking can take its origin from an inquiry.
 */
export async function originOfBooking(req: PayloadRequest, email: string | null | undefined) {
  const inquiries = await modelOf(req.payload, 'inquiries')
    .find(
      { email: email ?? '', 'origin.source': { $gt: '' } },
      {
        'origin.source': 1,
        'origin.channel': 1,
        'origin.campaign': 1,
        'origin.clickIds': 1,
        'origin.at': 1,
      },
    )
    .sort({ createdAt: -1 })
    .limit(20)
    .lean()
  const visit = req.user ? undefined : await originOfVisit(req)
  const earlier = inquiries.map(({ origin }) => ({ ...origin, at: origin?.at?.toISOString() }))
  return [...(visit ? [visit] : []), ...earlier].sort((a, b) => priority(b) - priority(a))[0]
}

/** Notes that an ad network has been told of these inquiries or bookings. */
export async function markReported(
  payload: Payload,
  slug: 'inquiries' | 'bookings',
  ids: mongo.ObjectId[],
  mark: string,
) {
  await modelOf(payload, slug).updateMany(
    { _id: { $in: ids } },
    { $addToSet: { 'origin.reportedTo': mark } },
    { timestamps: false },
  )
}
