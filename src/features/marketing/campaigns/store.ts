import type { Payload } from 'payload'
import { MINUTE_MS, now } from '@/lib/base/clock'
import { claim } from '@/lib/db/claim'
import { modelOf, type Filter, type Update } from '@/lib/db/model'
import type { NetworkName } from '@/providers/ads'

export type CampaignChanges = Update<'campaigns'>

const campaigns = (payload: Payload) => modelOf(payload, 'campaigns')

/** Returns the new draft's id, or the id of the draft that already has this key. */
export async function createDraft(
  payload: Payload,
  requestKey: string,
  draft: CampaignChanges['$set'],
) {
  const $setOnInsert = { ...draft, status: 'draft', createdAt: now() } as const
  const stored = await campaigns(payload)
    .findOneAndUpdate({ requestKey }, { $setOnInsert }, { upsert: true, new: true })
    .lean()
  return String(stored?._id)
}

export async function updateCampaign(payload: Payload, id: string, changes: CampaignChanges) {
  await campaigns(payload).updateOne({ _id: id }, changes)
}

/** Does nothing if the owner has set the status here since the network was asked. */
export async function saveNetworkStatus(
  payload: Payload,
  id: string,
  askedAt: Date,
  changes: Pick<CampaignChanges, 'status' | 'error'>,
) {
  await campaigns(payload).updateOne({ _id: id, statusAt: { $not: { $gt: askedAt } } }, changes)
}

export const claimCampaign = (payload: Payload, id: string) =>
  claim(campaigns(payload), { _id: id }, 5 * MINUTE_MS)

const dueToResume = (): Filter<'campaigns'> => ({ status: 'draft', resumeAt: { $lte: now() } })

/** The ids of drafts whose creation at the network was interrupted. */
export const unfinishedDrafts = async (payload: Payload, platform: NetworkName) =>
  (await campaigns(payload).distinct('_id', { platform, ...dueToResume() })).map(String)

/** Claims a draft that is due to be resumed. Returns true to only one process. */
export async function claimUnfinishedDraft(payload: Payload, id: string, resumeAt: Date) {
  const { matchedCount } = await campaigns(payload).updateOne(
    { _id: id, ...dueToResume() },
    { resumeAt },
  )
  return matchedCount > 0
}
