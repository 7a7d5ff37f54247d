import type { Payload } from 'payload'
import { tourNames } from '@/features/catalog/tours/queries'
import { Refusal } from '@/lib/base/errors'
import { idOf, isId } from '@/lib/cms/relation'
import type { Audience } from '@/payload-types'
import { adMode } from '@/providers/ads'
import { sizesOf } from './contacts'
import { describeCriteria, reachOf, type Criteria } from './rules'

const SOME_STAY =
  'The network will not shrink this list, so it still holds people who no longer meet the criteria. All of them have advertising consent.'

export const criteriaOf = (audience: Audience): Criteria => ({
  ...audience,
  tours: audience.tours?.map((tour) => idOf(tour)),
})

/** Finds an audience by its id, or by the `segmentId` that a seeded audience has. */
export async function findAudience(payload: Payload, named: unknown) {
  const where = { [isId(named) ? 'id' : 'segmentId']: { equals: String(named) } }
  const [audience] = (await payload.find({ collection: 'audiences', where, depth: 0, limit: 1 }))
    .docs
  if (!audience) throw new Refusal(404, 'There is no such audience. It may have been deleted.')
  return audience
}

export async function listAudiences(payload: Payload) {
  const [{ docs }, uploads, tours] = await Promise.all([
    payload.find({ collection: 'audiences', sort: 'createdAt', depth: 0, pagination: false }),
    payload.find({ collection: 'audience-uploads', depth: 0, pagination: false }),
    tourNames(payload),
  ])
  const none = { count: 0, withConsent: 0 }
  const [all = none, verified = none, ...rest] = await sizesOf(payload, [
    {},
    { verified: 'yes' },
    ...docs.map(criteriaOf),
  ])
  const titleOf = (id: string) => tours.find((tour) => tour.id === id)?.title ?? 'a deleted tour'
  return {
    all,
    verified,
    audiences: docs.map((audience, index) => ({
      id: audience.id,
      segmentId: audience.segmentId ?? audience.id,
      name: audience.name,
      description: audience.description ?? '',
      colour: audience.colour,
      onOverview: Boolean(audience.onOverview),
      criteria: describeCriteria(criteriaOf(audience), titleOf),
      estimatedReach: reachOf(audience),
      ...(rest[index] ?? none),
      uploads: uploads.docs
        .filter(
          (upload) => upload.audience === audience.id && upload.mode === adMode(upload.network),
        )
        .map(({ network, status, members, detail, cannotShrink, error, syncedAt }) => ({
          network,
          status,
          members,
          detail: cannotShrink ? SOME_STAY : detail,
          error,
          syncedAt,
        })),
    })),
  }
}

export type AudienceList = Awaited<ReturnType<typeof listAudiences>>
export type AudienceRow = AudienceList['audiences'][number]
