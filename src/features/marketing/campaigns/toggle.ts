import type { PayloadRequest } from 'payload'
import type { Connected } from '@/features/marketing/ad-networks/connections'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { Campaign } from '@/payload-types'
import { finishChange } from './change-campaign'
import { requireNoFault } from './checks'
import { lookAt } from './figures'
import { holdTotal, inspect, keepToLists } from './hold-total'
import { dailyForRest, daysAt, isCapped } from './limits'
import { publish } from './publish'
import { hasSpentTotal } from './rules'
import { setStatus, syncSoon } from './set-status'
import { atItsNetwork, withCampaign } from './with-campaign'

const SPENT = 'This campaign has spent its total budget. Raise it under Edit to go on.'

async function start(req: PayloadRequest, stored: Campaign, connected: Connected) {
  const seen = await lookAt(req, connected, stored)
  const { network, terms } = seen
  await keepToLists(req, seen)
  await requireNoFault(req.payload, await findOrRefuse(req, 'campaigns', stored.id))
  if (hasSpentTotal(seen.campaign)) throw new Refusal(409, SPENT)
  if (seen.campaign.endDate && seen.campaign.endDate < daysAt(terms).today)
    throw new Refusal(409, 'Its end date has passed. Choose a later one under Edit.')
  const { isCovered, campaign } = await holdTotal(req, seen, { extend: true })
  if (!isCovered) {
    const isLeft =
      isCapped(campaign, terms) || dailyForRest(campaign, campaign.spentCents ?? 0, terms)
    throw new Refusal(
      409,
      isLeft
        ? 'The network may charge twice today’s highest daily budget, which is more than is left of the total. Start it tomorrow, or raise the total.'
        : 'Too little is left of its total budget for another day. Raise it under Edit to go on.',
    )
  }
  const started = await setStatus(req, campaign, 'active')
  // A network tells little about the review of an ad while it is paused.
  await inspect(req, started, network, terms).catch(() => syncSoon(req, started))
  return started
}

/** A draft is created first. Nothing starts before the network has limits that hold its total. */
export const toggle = (req: PayloadRequest, id: unknown, status: 'active' | 'paused') =>
  withCampaign(req, id, async (stored) => {
    if (status === 'paused') {
      if (stored.status === 'draft') throw new Refusal(409, 'A draft is not running.')
      return setStatus(req, stored, status)
    }
    const campaign = await finishChange(req, await publish(req, stored))
    return atItsNetwork(req, campaign, (connected) => start(req, campaign, connected))
  })
