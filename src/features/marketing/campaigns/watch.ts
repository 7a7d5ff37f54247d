import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import type { Connected } from '@/features/marketing/ad-networks/connections'
import { DAY_MS, msAgo, now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import type { Campaign } from '@/payload-types'
import { adMode, isAdError, type AccountTerms, type NetworkName } from '@/providers/ads'
import { finishChange } from './change-campaign'
import { faultFinder } from './checks'
import { holdTotal, inspect, keepToLists } from './hold-total'
import { hasSpentTotal } from './rules'
import { setStatus } from './set-status'
import { changeCampaign, retryAfter, withCampaign } from './with-campaign'

/** These are stored where the owner sees them. */
export function unlessShown(error: unknown) {
  if (!isAdError(error) && !(error instanceof Refusal)) throw error
}

async function pauseAtFault(req: PayloadRequest, campaign: Campaign) {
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

/** Meta rations calls, and all is read again before a start. */
const isAtRest = ({ status, limits, statusAt, createdAt }: Campaign) =>
  status === 'paused' && limits && new Date(statusAt ?? createdAt) < msAgo(7 * DAY_MS)

/** After its figures: pauses it at its total or at a fault, reads its review, and moves its end date. */
export const lookAfter = (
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
    if (isAtRest(stored)) return
    const seen = await inspect(req, stored, network, terms)
    const campaign = await pauseAtFault(req, seen.campaign)
    // The limits of a change that waits for its answer may already be at the network.
    if (campaign.change) return
    try {
      await holdTotal(req, { ...seen, campaign }, { extend: campaign.status === 'active' })
      await keepToLists(req, seen)
    } catch (error) {
      if (!isAdError(error) || error.outcome !== 'refused') throw error
      if (campaign.status === 'active')
        await setStatus(req, campaign, 'paused', {
          pausedFor: `The network refused the limits that it must keep to. ${error.message}`,
        })
    }
  })

/** Asks no network unless there is something to do: a campaign to pause, or a change to finish. */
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
      finishChange(req, await pauseAtFault(req, campaign)),
    ).catch(unlessShown)
  }
}
