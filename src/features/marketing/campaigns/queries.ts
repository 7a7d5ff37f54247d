import type { Payload } from 'payload'
import { connectionStates } from '@/features/marketing/ad-networks/connections'
import { countedFilter, countsHere } from '@/features/platform/trade-mode/rules'
import { aggregate } from '@/lib/db/model'
import { keptOrPast } from '@/lib/db/past-records'
import { env } from '@/lib/env'
import type { Campaign } from '@/payload-types'
import { adMode } from '@/providers/ads'
import { checker, type Findings } from './checks'
import { deliveryOf, todayOf } from './delivery'
import { designOf } from './design'
import { storedLimitsOf } from './total-budget'
import { hasSpentTotal, landingLink, returnOnSpend } from './rules'

type Results = { _id: string; inquiries?: number; paidSeats?: number; revenueCents?: number }

/** The inquiries, seats and revenue of each campaign, from our own records. */
async function resultsOf(payload: Payload, tags: string[]) {
  const tagged = { 'origin.campaign': { $in: tags } }
  const found = await Promise.all([
    aggregate<Results>(payload, 'inquiries', [
      ...keptOrPast('inquiries', { ...tagged, ...countedFilter('inquiries') }),
      { $group: { _id: '$origin.campaign', inquiries: { $sum: 1 } } },
    ]),
    aggregate<Results>(payload, 'bookings', [
      { $match: { ...tagged, ...countedFilter('bookings') } },
      {
        $group: {
          _id: '$origin.campaign',
          paidSeats: { $sum: { $cond: [{ $eq: ['$status', 'confirmed'] }, '$groupSize', 0] } },
          revenueCents: { $sum: '$paidCents' },
        },
      },
    ]),
  ])
  return (tag: string): Omit<Results, '_id'> =>
    Object.assign({}, ...found.flat().filter(({ _id }) => _id === tag))
}

const CLICKS = 'The ad account counts no conversions, so this campaign aims at clicks instead.'

function campaignAnswer(
  campaign: Campaign,
  { fault, warnings }: Findings,
  { inquiries = 0, paidSeats = 0, revenueCents = 0 }: Omit<Results, '_id'> = {},
) {
  const design = designOf(campaign)
  const spentCents = campaign.spentCents ?? 0
  const impressions = campaign.impressions ?? 0
  const clicks = campaign.clicks ?? 0
  const spent = spentCents / 100
  const delivery = deliveryOf(campaign, fault)
  const { id, name, platform, status, mode, tag, createdAt } = campaign
  return {
    id,
    name,
    platform,
    status,
    mode,
    tag,
    createdAt,
    design,
    revision: campaign.revision ?? 0,
    delivery,
    hasFault: Boolean(fault) && delivery.state !== 'ended',
    pausedFor: campaign.pausedFor ?? null,
    warnings: status !== 'draft' && campaign.aimsAtClicks ? [...warnings, CLICKS] : warnings,
    limits: storedLimitsOf(campaign).shown ?? null,
    timeZone: campaign.timeZone ?? null,
    canMoveStart: (design.startDate ?? '') > todayOf(campaign),
    isChanging: Boolean(campaign.change),
    key: campaign.requestKey,
    currency: campaign.currency ?? null,
    budget: { daily: design.dailyCents / 100, total: design.totalCents / 100, spent },
    targeting: {
      audiences: design.audiences,
      locations: design.locations,
      ageRange: { min: design.ageMin, max: design.ageMax },
    },
    performance: {
      impressions,
      clicks,
      conversions: campaign.conversions ?? 0,
      cost: spent,
      ctr: impressions ? (100 * clicks) / impressions : null,
      cpc: clicks ? spent / clicks : null,
    },
    results: {
      inquiries,
      paidSeats,
      revenueCents,
      returnOnSpend: returnOnSpend(revenueCents, spentCents, campaign.currency),
    },
    landingUrl: landingLink(env().SITE_URL, campaign),
    figuresAt: campaign.figuresAt ?? null,
    error: campaign.error ?? null,
    isUnfinished: Boolean(campaign.resumeAt),
    hasSpentTotal: status !== 'draft' && hasSpentTotal(campaign),
  }
}

export type CampaignRow = ReturnType<typeof campaignAnswer>

export const describeCampaign = async (payload: Payload, campaign: Campaign) =>
  campaignAnswer(campaign, (await checker(payload))(campaign))

export async function listCampaigns(payload: Payload) {
  const { docs } = await payload.find({
    collection: 'campaigns',
    sort: '-createdAt',
    depth: 0,
    pagination: false,
  })
  const shown = docs.filter(
    ({ status, mode, platform }) =>
      status === 'draft' || countsHere(mode) || mode === adMode(platform),
  )
  const results = await resultsOf(
    payload,
    shown.map(({ tag }) => tag),
  )
  const check = await checker(payload)
  const spentCents: Record<string, number> = {}
  for (const { currency, spentCents: spent } of shown)
    if (currency && spent) spentCents[currency] = (spentCents[currency] ?? 0) + spent
  const earned = shown
    .filter(({ currency }) => currency === 'EUR')
    .reduce((sum, { tag }) => sum + (results(tag).revenueCents ?? 0), 0)
  return {
    campaigns: shown.map((campaign) =>
      campaignAnswer(campaign, check(campaign), results(campaign.tag)),
    ),
    /** By currency, because amounts in different currencies cannot be added. */
    spentCents,
    returnOnSpend: returnOnSpend(earned, spentCents.EUR ?? 0, 'EUR'),
    networks: await connectionStates(payload),
  }
}

export type CampaignList = Awaited<ReturnType<typeof listCampaigns>>
