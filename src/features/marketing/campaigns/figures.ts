import type { PayloadRequest } from 'payload'
import type { Connected } from '@/features/marketing/ad-networks/connections'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import type { Campaign } from '@/payload-types'
import { inspect } from './total-budget'
import { saveNetworkStatus } from './store'
import { changeCampaign, partsOf } from './with-campaign'

const REMOVED = 'It has been removed at the network.'

/** Stores each campaign's figures and status. Returns the campaigns that the network still has. */
export async function fetchFigures(
  req: PayloadRequest,
  { network, account }: Connected,
  campaigns: Campaign[],
) {
  const asked = now()
  const found = await network.figures(
    campaigns.flatMap((campaign) => partsOf(campaign).campaign ?? []),
    account.currency,
  )
  const kept: Campaign[] = []
  for (const campaign of campaigns) {
    const figures = found.find(({ campaignId }) => campaignId === partsOf(campaign).campaign)
    if (!figures) continue
    const { campaignId, status, ...totals } = figures
    // It may have been started or paused at the network itself.
    await saveNetworkStatus(
      req.payload,
      campaign.id,
      asked,
      status === 'removed' ? { status: 'paused', error: REMOVED } : { status },
    )
    const figuresAt = asked.toISOString()
    const current = await changeCampaign(req, campaign.id, { ...totals, figuresAt })
    if (status !== 'removed') kept.push(current)
  }
  return kept
}

/** Fetches one campaign's figures, limits and review. Call it inside `withCampaign`. */
export async function fetchCampaign(req: PayloadRequest, connected: Connected, campaign: Campaign) {
  const [current] = await fetchFigures(req, connected, [campaign])
  if (!current) throw new Refusal(409, REMOVED)
  return inspect(req, current, connected.network, await connected.network.terms())
}
