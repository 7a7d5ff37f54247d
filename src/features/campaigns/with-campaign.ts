import type { PayloadRequest } from 'payload'
import { atNetwork, type Connected } from '@/features/ad-networks/connections'
import { claim } from '@/lib/claim'
import { MINUTE_MS } from '@/lib/clock'
import { Refusal } from '@/lib/errors'
import { findOrRefuse } from '@/lib/find-or-refuse'
import { inTurn } from '@/lib/in-turn'
import { modelOf } from '@/lib/model'
import type { Campaign } from '@/payload-types'
import type { RemoteParts } from '@/providers/ads'

const CLAIM_MS = 5 * MINUTE_MS

export const partsOf = ({ parts }: Campaign) => (parts ?? {}) as RemoteParts

export async function changeCampaign(req: PayloadRequest, id: string, changes: Partial<Campaign>) {
  await modelOf(req.payload, 'campaigns').updateOne({ _id: id }, changes)
  return findOrRefuse(req, 'campaigns', id)
}

/** One thing at a time happens to a campaign. A second click waits, and then finds it done. */
export async function withCampaign<T>(
  req: PayloadRequest,
  named: unknown,
  work: (campaign: Campaign) => Promise<T>,
): Promise<T> {
  const { id } = await findOrRefuse(req, 'campaigns', named)
  const campaigns = modelOf(req.payload, 'campaigns')
  return inTurn(`campaign ${id}`, async () => {
    if (!(await claim(campaigns, { _id: id }, CLAIM_MS)))
      throw new Refusal(409, 'This campaign is being worked on. Look again in a few minutes.')
    try {
      return await work(await findOrRefuse(req, 'campaigns', id))
    } finally {
      await campaigns.updateOne({ _id: id }, { busyUntil: null })
    }
  })
}

/** For a campaign that is at a network: its ids mean nothing in another account. */
export function atItsNetwork<T>(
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
