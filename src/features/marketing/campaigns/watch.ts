import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import type { Connected } from '@/features/marketing/ad-networks/connections'
import { DAY_MS, msAgo, now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import type { Campaign } from '@/payload-types'
import { adMode, isAdError, type AccountTerms, type NetworkName } from '@/providers/ads'
import { finishChange } from './change-campaign'
import { faultFinder } from './checks'
import { enforceTotalBudget, inspect, keepToLists } from './total-budget'
import { hasSpentTotal } from './rules'
import { setStatus } from './set-status'
import { changeCampaign, retryAfter, withCampaign } from './with-campaign'

/** Ignores network errors and refusals, which are already stored where the owner sees them. */
export function rethrowUnexpected(error: unknown) {
  if (!isAdError(error) && !(error instanceof Refusal)) throw error
}

async function pauseIfFaulty(req: PayloadRequest, campaign: Campaign) {
  if (campaign.status !== 'active') return campaign
  const fault = (await faultFinder(req.payload))(campaign)
  if (!fault)
    return campaign.pausedFor
      ? changeCampaign(req, campaign.id, { pausedFor: null, error: null })
      : campaign
  try {
    return await setStatus(req, campaign, 'paused', { pausedFor: fault.reason })
  } catch (error) {
    const failures = (campaign.failures ?? 0) + 1
    const retryAt = retryAfter(failures)
    await changeCampaign(req, campaign.id, { failures, retryAt, error: (error as Error).message })
    throw error
  }
}

/** Long-paused campaigns are skipped: Meta limits API calls, and a start reads everything again. */
const isLongPaused = ({ status, limits, statusAt, createdAt }: Campaign) =>
  status === 'paused' && limits && new Date(statusAt ?? createdAt) < msAgo(7 * DAY_MS)

/**
 * Runs after a campaign's figures are fetched. Pauses it if it has spent its total or has a fault,
 * reads its review, and extends its end date.
 */
export const checkCampaign = (
  req: PayloadRequest,
  id: string,
  { network }: Connected,
  terms: AccountTerms,
) =>
  withCampaign(req, id, async (stored) => {
    if (hasSpentTotal(stored)) {
      if (stored.status === 'active') await setStatus(req, stored, 'paused')
      return
    }
    if (isLongPaused(stored)) return
    const fetched = await inspect(req, stored, network, terms)
    const campaign = await pauseIfFaulty(req, fetched.campaign)
    // The limits of a pending change may already be at the network, so leave them alone.
    if (campaign.change) return
    try {
      await enforceTotalBudget(
        req,
        { ...fetched, campaign },
        { extend: campaign.status === 'active' },
      )
      await keepToLists(req, fetched)
    } catch (error) {
      if (!isAdError(error) || error.outcome !== 'refused') throw error
      if (campaign.status === 'active')
        await setStatus(req, campaign, 'paused', {
          pausedFor: `The network refused the limits that it must keep to. ${error.message}`,
        })
    }
  })

/** Calls the network only if there is a campaign to pause or a change to finish. */
export async function watchCampaigns(payload: Payload, name: NetworkName) {
  const { docs } = await payload.find({
    collection: 'campaigns',
    where: {
      platform: { equals: name },
      mode: { equals: adMode(name) },
      or: [{ status: { equals: 'active' } }, { change: { exists: true } }],
    },
    depth: 0,
    pagination: false,
  })
  const due = docs.filter(({ retryAt }) => !retryAt || new Date(retryAt) <= now())
  if (!due.length) return
  const faultOf = await faultFinder(payload)
  for (const { id } of due.filter((campaign) => campaign.change || faultOf(campaign))) {
    const req = await createLocalReq({}, payload)
    await withCampaign(req, id, async (campaign) =>
      finishChange(req, await pauseIfFaulty(req, campaign)),
    ).catch(rethrowUnexpected)
  }
}
