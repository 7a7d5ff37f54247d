import type { PayloadRequest } from 'payload'
import type { Connected } from '@/features/marketing/ad-networks/connections'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { Campaign } from '@/payload-types'
import { finishChange } from './change-campaign'
import { requireNoFault } from './checks'
import { fetchCampaign } from './figures'
import { enforceTotalBudget, inspect, keepToLists } from './total-budget'
import { dailyBudgetForRemainder, daysAt, isCapped } from './limits'
import { publish } from './publish'
import { hasSpentTotal } from './rules'
import { setStatus, syncSoon } from './set-status'
import { atCampaignNetwork, withCampaign } from './with-campaign'

const SPENT = 'This campaign has spent its total budget. Raise it under Edit to go on.'

async function start(req: PayloadRequest, stored: Campaign, connected: Connected) {
  const fetched = await fetchCampaign(req, connected, stored)
  const { network, terms } = fetched
  await keepToLists(req, fetched)
  await requireNoFault(req.payload, await findOrRefuse(req, 'campaigns', stored.id))
  if (hasSpentTotal(fetched.campaign)) throw new Refusal(409, SPENT)
  if (fetched.campaign.endDate && fetched.campaign.endDate < daysAt(terms).today)
    throw new Refusal(409, 'Its end date has passed. Choose a later one under Edit.')
  const { isCovered, campaign } = await enforceTotalBudget(req, fetched, { extend: true })
  if (!isCovered) {
    const isLeft =
      isCapped(campaign, terms) ||
      dailyBudgetForRemainder(campaign, campaign.spentCents ?? 0, terms)
    throw new Refusal(
      409,
      isLeft
        ? 'The network may charge twice today’s highest daily budget, which is more than is left of the total. Start it tomorrow, or raise the total.'
        : 'Too little is left of its total budget for another day. Raise it under Edit to go on.',
    )
  }
  const started = await setStatus(req, campaign, 'active')
  // Fetch the review again, because a network reports little about it while the ad is paused.
  await inspect(req, started, network, terms).catch(() => syncSoon(req, started))
  return started
}

/**
 * Starts or pauses a campaign. A draft is created at the network first, and nothing starts until
 * the network has limits that enforce the total budget.
 */
export const toggle = (req: PayloadRequest, id: unknown, status: 'active' | 'paused') =>
  withCampaign(req, id, async (stored) => {
    if (status === 'paused') {
      if (stored.status === 'draft') throw new Refusal(409, 'A draft is not running.')
      return setStatus(req, stored, status)
    }
    const campaign = await finishChange(req, await publish(req, stored))
    return atCampaignNetwork(req, campaign, (connected) => start(req, campaign, connected))
  })
