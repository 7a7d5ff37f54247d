import type { Payload, PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import { inSession } from '@/lib/db/transaction'

/** A departure's one link for its guide. It is kept apart, so that no form can write it back. */
export type GuideLink = {
  /** The departure's id. */
  _id: string
  /** Names the link that works, and is null after a revocation. It opens nothing by itself. */
  linkId: string | null
  showsPassports: boolean
  changedAt: Date
}

const guideLinks = (payload: Payload) => payload.db.connection.collection<GuideLink>('guide-links')

export const findGuideLink = async (req: PayloadRequest, departureId: string) =>
  guideLinks(req.payload).findOne({ _id: departureId }, await inSession(req))

export const allGuideLinks = (payload: Payload) => guideLinks(payload).find().toArray()

export async function saveGuideLink(
  req: PayloadRequest,
  { _id, ...link }: Omit<GuideLink, 'changedAt'>,
  changedAt = now(),
) {
  await guideLinks(req.payload).replaceOne(
    { _id },
    { ...link, changedAt },
    { upsert: true, ...(await inSession(req)) },
  )
}

export async function deleteGuideLinks(payload: Payload, departureIds: string[], options = {}) {
  await guideLinks(payload).deleteMany({ _id: { $in: departureIds } }, options)
}
