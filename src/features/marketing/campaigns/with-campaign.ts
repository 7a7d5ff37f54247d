import type { PayloadRequest } from 'payload'
import { atNetwork, backOff, type Connected } from '@/features/marketing/ad-networks/connections'
import { Refusal } from '@/lib/base/errors'
import { withLock } from '@/lib/base/lock'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { Campaign } from '@/payload-types'
import type { RemoteParts } from '@/providers/ads'
import { claimCampaign, updateCampaign, type CampaignChanges } from './store'

export const partsOf = ({ parts }: Campaign) => (parts ?? {}) as RemoteParts

/** Retries within minutes at most, because the campaign may be wasting money. */
export const retryAfter = (failures: number) => backOff(Math.min(failures, 4)).toISOString()

export async function changeCampaign(req: PayloadRequest, id: string, changes: CampaignChanges) {
  await updateCampaign(req.payload, id, changes)
  return findOrRefuse(req, 'campaigns', id)
}

/** For a change of the design, after which a form that was open is stale. */
export const reviseCampaign = (req: PayloadRequest, before: Campaign, changes: CampaignChanges) =>
  changeCampaign(req, before.id, { ...changes, revision: (before.revision ?? 0) + 1 })

export function requireFresh(campaign: Campaign, revision: number | undefined) {
  if (revision === undefined || revision === (campaign.revision ?? 0)) return
  throw new Refusal(
    409,
    'This campaign has changed since you opened it. Go back to the list, and edit it again.',
  )
}

/** Runs `work` holding the campaign's lock. A second click waits, and then finds the work done. */
export async function withCampaign<T>(
  req: PayloadRequest,
  named: unknown,
  work: (campaign: Campaign) => Promise<T>,
): Promise<T> {
  const { id } = await findOrRefuse(req, 'campaigns', named)

  return withLock(`campaign ${id}`, async () => {
    if (!(await claimCampaign(req.payload, id)))
      throw new Refusal(409, 'This campaign is being worked on. Look again in a few minutes.')
    try {
      return await work(await findOrRefuse(req, 'campaigns', id))
    } finally {
      await updateCampaign(req.payload, id, { busyUntil: null })
    }
  })
}

/**
 * Like `atNetwork`, but refuses unless the connected account is the campaign's own, because its ids
 * mean nothing in another account.
 */
export function atCampaignNetwork<T>(
  req: PayloadRequest,
  campaign: Campaign,
  work: (connected: Connected) => Promise<T>,
) {
  if (campaign.mode === 'demo')
    throw new Refusal(409, 'This is a demo campaign, which exists at no network.')
  return atNetwork(req.payload, campaign.platform, (connected) => {
    if (connected.network.mode !== campaign.mode || connected.account.id !== campaign.accountId)
      throw new Refusal(409, 'This campaign was made in another ad account than the connected one.')
    return work(connected)
  })
}
