import type { PayloadRequest } from 'payload'
import type { Day } from '@/lib/base/day'
import type { Campaign } from '@/payload-types'
import type { AccountTerms, AdNetwork, Limits } from '@/providers/ads'
import {
  capFor,
  changesBetween,
  dailyForRest,
  daysAt,
  limitsFor,
  overruns,
  roundDown,
} from './limits'
import type { Budget } from './rules'
import { setStatus } from './set-status'
import { changeCampaign, partsOf, reviseCampaign } from './with-campaign'

/** `basis` is the budget that these limits were safe for. */
type Sent = Limits & { basis?: string }

type Held = {
  /** What the network was last seen to have, and all that was sent since without an answer. */
  sent: Sent[]
  shown?: Limits
  peak?: { day: Day; cents: number }
}

/** A campaign as its network has just shown it. */
export type Seen = { campaign: Campaign; network: AdNetwork; terms: AccountTerms; shown: Limits }

export const heldOf = ({ limits }: Campaign) => (limits ?? { sent: [] }) as Held

const basisOf = ({ dailyCents, totalCents, startDate, endDate }: Budget) =>
  [dailyCents, totalCents, startDate, endDate].join()

const isAlike = (a: Limits, b: Limits) => a.dailyCents === b.dailyCents && a.lastDay === b.lastDay

// MongoDB would store a missing value as null.
const stored = (held: Held) => JSON.parse(JSON.stringify(held)) as Held

/** For storing before the limits are sent, so that they are known as ours if the answer is lost. */
export function withSent(campaign: Campaign, limits: Limits, budget?: Budget) {
  const held = heldOf(campaign)
  const others = held.sent.filter((each) => !isAlike(each, limits))
  const sent = [...others, { ...limits, basis: budget && basisOf(budget) }]
  return stored({ shown: limits, ...held, sent })
}

/** A daily budget, a date or a lower cap that was set at the network itself becomes ours. */
async function adopt(req: PayloadRequest, { campaign, terms, shown }: Omit<Seen, 'network'>) {
  const { sent } = heldOf(campaign)
  const ours = sent.length ? sent : [{ dailyCents: roundDown(campaign.dailyCents, terms) } as Sent]
  const isForeign = (name: 'dailyCents' | 'lastDay') => ours.every((it) => it[name] !== shown[name])
  const { dailyCents, firstDay = '', lastDay = null, capCents = Infinity } = shown
  const changes = {
    ...(dailyCents > 0 && isForeign('dailyCents') && { dailyCents }),
    ...(isForeign('lastDay') && lastDay !== (campaign.endDate ?? null) && { endDate: lastDay }),
    ...(firstDay > daysAt(terms).today &&
      firstDay !== campaign.startDate && { startDate: firstDay }),
    ...(capCents < roundDown(campaign.totalCents, terms) && { totalCents: capCents }),
  }
  const limits = sent.length ? heldOf(campaign) : withSent(campaign, shown)
  if (!Object.keys(changes).length) return changeCampaign(req, campaign.id, { limits })
  return reviseCampaign(req, campaign, { ...changes, limits: withSent(campaign, shown) })
}

/** Reads the campaign's limits, review and lists from its network. Call it inside `withCampaign`. */
export async function inspect(
  req: PayloadRequest,
  before: Campaign,
  network: AdNetwork,
  terms: AccountTerms,
): Promise<Seen & { lists?: string[] }> {
  const { limits: shown, review, lists } = await network.inspect(partsOf(before), terms)
  const campaign = await changeCampaign(req, before.id, {
    review,
    timeZone: terms.timeZone,
    // They are first stored once the network has been told to keep to them.
    ...(before.lists ? { lists } : {}),
  })
  return { campaign: await adopt(req, { campaign, terms, shown }), network, terms, shown, lists }
}

/**
 * Leaves the network with limits that hold the total of `budget`, or else with a paused campaign.
 * Limits that were safe stay so; with `extend`, they give way to any that reach further.
 */
export async function holdTotal(
  req: PayloadRequest,
  { campaign, network, terms, shown }: Seen,
  { budget = campaign, extend }: { budget?: Budget; extend: boolean },
) {
  const { today, unsettled } = daysAt(terms)
  const { sent, peak } = heldOf(campaign)
  const spentCents = campaign.spentCents ?? 0
  const peakCents = Math.max(shown.dailyCents, peak && peak.day >= unsettled ? peak.cents : 0)
  const hasRun = Boolean(campaign.statusAt) || campaign.status === 'active' || spentCents > 0
  const next = limitsFor(budget, { spentCents, peakCents, hasRun }, terms)

  const isOver = (shown.lastDay ?? today) < today
  const isSafe =
    sent.some((each) => isAlike(each, shown) && each.basis === basisOf(budget)) &&
    !overruns(budget, shown, spentCents, today)
  // While yesterday counts as a worst day, limits that still run are better than new ones.
  const isFurther = (next?.lastDay ?? '') > (shown.lastDay ?? '') && (isOver || unsettled === today)
  const renewed = !isSafe || (extend && isFurther) ? next : undefined
  const isCovered = Boolean(renewed) || (isSafe && !isOver)

  if (!isCovered && !isOver && campaign.status === 'active')
    await setStatus(req, campaign, 'paused', {
      pausedFor: 'What was left of its total budget did not cover another day.',
    })
  // Today is lost, but a lower budget may let it run again tomorrow.
  const isDone = (budget.endDate ?? today) < today
  const lower = isCovered || isDone ? undefined : dailyForRest(budget, spentCents, terms)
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

/** Also for a campaign that was created without this setting. */
export async function keepToLists(
  req: PayloadRequest,
  { campaign, network, lists }: Seen & { lists?: string[] },
) {
  if (campaign.lists || !lists) return
  if (lists.length) await network.keepToLists?.(partsOf(campaign))
  await changeCampaign(req, campaign.id, { lists })
}
