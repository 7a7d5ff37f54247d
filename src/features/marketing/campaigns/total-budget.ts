import type { PayloadRequest } from 'payload'
import type { Day } from '@/lib/base/day'
import type { Campaign } from '@/payload-types'
import type { AccountTerms, AdNetwork, Limits } from '@/providers/ads'
import {
  capFor,
  changesBetween,
  dailyBudgetForRemainder,
  daysAt,
  limitsFor,
  overruns,
  roundDown,
} from './limits'
import type { Budget } from './rules'
import { setStatus } from './set-status'
import { changeCampaign, partsOf, reviseCampaign } from './with-campaign'

/** Limits that we sent. `basis` identifies the budget that they were safe for. */
type Sent = Limits & { basis?: string }

type StoredLimits = {
  /** The limits that the network last reported, and any sent since without a response. */
  sent: Sent[]
  shown?: Limits
  peak?: { day: Day; cents: number }
}

/** A campaign with the limits that its network has just reported (`shown`). */
export type NetworkState = {
  campaign: Campaign
  network: AdNetwork
  terms: AccountTerms
  shown: Limits
}

export const storedLimitsOf = ({ limits }: Campaign) => (limits ?? { sent: [] }) as StoredLimits

const basisOf = ({ dailyCents, totalCents, startDate, endDate }: Budget) =>
  [dailyCents, totalCents, startDate, endDate].join()

const isAlike = (a: Limits, b: Limits) => a.dailyCents === b.dailyCents && a.lastDay === b.lastDay

// Drops undefined values, which MongoDB would store as null.
const stored = (storedLimits: StoredLimits) =>
  JSON.parse(JSON.stringify(storedLimits)) as StoredLimits

/**
 * Adds `limits` to the sent list. Store the result before sending, so that we recognise the limits
 * as ours even if the response is lost.
 */
export function withSent(campaign: Campaign, limits: Limits, budget?: Budget) {
  const storedLimits = storedLimitsOf(campaign)
  const others = storedLimits.sent.filter((each) => !isAlike(each, limits))
  const sent = [...others, { ...limits, basis: budget && basisOf(budget) }]
  return stored({ shown: limits, ...storedLimits, sent })
}

/** Copies to our campaign a daily budget, a date or a lower cap that someone set at the network. */
async function adoptNetworkChanges(
  req: PayloadRequest,
  { campaign, terms, shown }: Omit<NetworkState, 'network'>,
) {
  const { sent } = storedLimitsOf(campaign)
  const ours = sent.length ? sent : [{ dailyCents: roundDown(campaign.dailyCents, terms) } as Sent]
  const wasSetElsewhere = (name: 'dailyCents' | 'lastDay') =>
    ours.every((it) => it[name] !== shown[name])
  const { dailyCents, firstDay = '', lastDay = null, capCents = Infinity } = shown
  const changes = {
    ...(dailyCents > 0 && wasSetElsewhere('dailyCents') && { dailyCents }),
    ...(wasSetElsewhere('lastDay') &&
      lastDay !== (campaign.endDate ?? null) && { endDate: lastDay }),
    ...(firstDay > daysAt(terms).today &&
      firstDay !== campaign.startDate && { startDate: firstDay }),
    ...(capCents < roundDown(campaign.totalCents, terms) && { totalCents: capCents }),
  }
  const limits = sent.length ? storedLimitsOf(campaign) : withSent(campaign, shown)
  if (!Object.keys(changes).length) return changeCampaign(req, campaign.id, { limits })
  return reviseCampaign(req, campaign, { ...changes, limits: withSent(campaign, shown) })
}

/** Reads the campaign's limits, review and lists from its network. Call it inside `withCampaign`. */
export async function inspect(
  req: PayloadRequest,
  before: Campaign,
  network: AdNetwork,
  terms: AccountTerms,
): Promise<NetworkState & { lists?: string[] }> {
  const { limits: shown, review, lists } = await network.inspect(partsOf(before), terms)
  const campaign = await changeCampaign(req, before.id, {
    review,
    timeZone: terms.timeZone,
    // `lists` is first stored by `keepToLists`, once the network has been told to target only them.
    ...(before.lists ? { lists } : {}),
  })
  return {
    campaign: await adoptNetworkChanges(req, { campaign, terms, shown }),
    network,
    terms,
    shown,
    lists,
  }
}

/**
 * Sets limits at the network that keep the spend within the total of `budget`, or else pauses the
 * campaign. Limits that are still safe are left alone, unless `extend` is set and new limits would
 * let the campaign run longer.
 */
export async function enforceTotalBudget(
  req: PayloadRequest,
  { campaign, network, terms, shown }: NetworkState,
  { budget = campaign, extend }: { budget?: Budget; extend: boolean },
) {
  const { today, firstUnreportedDay } = daysAt(terms)
  const { sent, peak } = storedLimitsOf(campaign)
  const spentCents = campaign.spentCents ?? 0
  const peakCents = Math.max(
    shown.dailyCents,
    peak && peak.day >= firstUnreportedDay ? peak.cents : 0,
  )
  const hasRun = Boolean(campaign.statusAt) || campaign.status === 'active' || spentCents > 0
  const next = limitsFor(budget, { spentCents, peakCents, hasRun }, terms)

  const isOver = (shown.lastDay ?? today) < today
  const isSafe =
    sent.some((each) => isAlike(each, shown) && each.basis === basisOf(budget)) &&
    !overruns(budget, shown, spentCents, today)
  // Until yesterday's spend is reported it is assumed to be the maximum, so limits that still run
  // are better than new ones.
  const isFurther =
    (next?.lastDay ?? '') > (shown.lastDay ?? '') && (isOver || firstUnreportedDay === today)
  const renewed = !isSafe || (extend && isFurther) ? next : undefined
  const isCovered = Boolean(renewed) || (isSafe && !isOver)

  if (!isCovered && !isOver && campaign.status === 'active')
    await setStatus(req, campaign, 'paused', {
      pausedFor: 'What was left of its total budget did not cover another day.',
    })
  // The campaign cannot run today, but a lower daily budget may let it run tomorrow.
  const isDone = (budget.endDate ?? today) < today
  const lower = isCovered || isDone ? undefined : dailyBudgetForRemainder(budget, spentCents, terms)
  const wanted = renewed ?? {
    ...shown,
    dailyCents: Math.min(shown.dailyCents, lower ?? Infinity),
    capCents: capFor(budget, terms),
  }
  const safeFor = isCovered || isOver ? budget : undefined
  const changes = changesBetween(shown, wanted, today)
  const isChanged = Object.keys(changes).length > 0
  const highest = isChanged ? { day: today, cents: Math.max(peakCents, wanted.dailyCents) } : peak
  if (isChanged) {
    const limits = { ...withSent(campaign, wanted, safeFor), peak: highest }
    await changeCampaign(req, campaign.id, { limits })
    await network.setLimits(partsOf(campaign), changes, terms)
  }
  const basis = safeFor && basisOf(safeFor)
  const limits = stored({ sent: [{ ...wanted, basis }], shown: wanted, peak: highest })
  return { isCovered, campaign: await changeCampaign(req, campaign.id, { limits }) }
}

/**
 * Tells the network to target only the campaign's lists, if the campaign was created without that
 * setting.
 */
export async function keepToLists(
  req: PayloadRequest,
  { campaign, network, lists }: NetworkState & { lists?: string[] },
) {
  if (campaign.lists || !lists) return
  if (lists.length) await network.keepToLists?.(partsOf(campaign))
  await changeCampaign(req, campaign.id, { lists })
}
