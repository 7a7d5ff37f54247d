import { DAY_MS, now } from '@/lib/base/clock'
import { dayIn } from '@/lib/base/time-zone'
import { hasCents } from '@/providers/ads/conventions'
import type { Request } from '../../http'
import { setDailyBudget } from '../spending'
import type { Campaign, Fields, Part } from '../state'
import type { World } from '../world'
import { form, invalid, missing } from './graph'
import * as shapes from './shapes'

/** In the currency's smallest unit. */
export const MINIMUM_CAP = 10_000
const MINIMUM_DAILY_BUDGET = 100

const cents = ({ state }: World, units: number) => (hasCents(state.currency) ? units : units * 100)

export function capOf(world: World, cap: number, spentCents = 0) {
  if (cap < MINIMUM_CAP) throw invalid('The campaign spending limit is too low.')
  if (cents(world, cap) < spentCents)
    throw invalid('The spending limit cannot be less than what has been spent.')
  return cents(world, cap)
}

type AdSetChange = {
  daily_budget?: number
  start_time?: string
  end_time?: string
  targeting?: { custom_audiences?: { id: string }[] }
}

/**
 * Validates an ad set's budget, times and audience lists, and records the budget and dates on its
 * campaign.
 */
export function schedule(world: World, campaign: Campaign, sent: AdSetChange, stored: Fields = {}) {
  for (const { id } of sent.targeting?.custom_audiences ?? [])
    if (!world.state.lists.some((list) => list.id === id)) throw missing(id)
  if (sent.daily_budget && sent.daily_budget < MINIMUM_DAILY_BUDGET)
    throw invalid('Your budget is too low.')
  if (sent.start_time && stored.start_time && new Date(String(stored.start_time)) <= now())
    throw invalid('The start time cannot be edited once the ad set has started.')
  const start = new Date(String(sent.start_time ?? stored.start_time ?? now().toISOString()))
  const endTime = sent.end_time ?? stored.end_time
  const end = endTime && endTime !== '0' ? new Date(String(endTime)) : undefined
  if (sent.end_time && end && end <= now()) throw invalid('The end time must be in the future.')
  if (end && end.getTime() - start.getTime() < DAY_MS)
    throw invalid('An ad set with a daily budget must be scheduled for at least 24 hours.')
  const { timeZone } = world.behaviour
  campaign.firstDay = dayIn(timeZone, start)
  campaign.lastDay = end && dayIn(timeZone, new Date(end.getTime() - 1))
  if (sent.daily_budget) setDailyBudget(world, campaign, cents(world, sent.daily_budget))
  return { start_time: start.toISOString(), end_time: end?.toISOString() }
}

/** Validates the creative of an ad, and sets the result of the ad's review. */
export function review(world: World, campaign: Campaign, creativeId: string, domain?: string) {
  const creative = world.state.assets.find(
    ({ id, kind, status }) => id === creativeId && kind === 'creative' && status !== 'removed',
  )
  if (!creative) throw missing(creativeId)
  if (!domain && campaign.parts.some(({ fields }) => fields.promoted_object))
    throw invalid('An ad in a campaign that shares data with a pixel needs a conversion domain.')
  const { link_data } = creative.fields.object_story_spec as { link_data: { link: string } }
  if (domain && !`.${new URL(link_data.link).hostname}`.endsWith(`.${domain}`))
    throw invalid(
      'The conversion domain must be that of the link, without the rest of its address.',
    )
  campaign.review = world.behaviour.review
}

/** Applies a POST to a campaign, ad set or ad. */
export function change(world: World, request: Request, campaign: Campaign, item: Campaign | Part) {
  if (new URLSearchParams(request.text).has('status')) {
    item.status = form(request, shapes.statusChange).status
  } else if ('parts' in item) {
    const sent = form(request, shapes.campaignChange)
    item.capCents = capOf(world, sent.spend_cap, item.figures?.spentCents)
    Object.assign(item.fields, sent)
  } else if (item.kind === 'adSet') {
    const sent = form(request, shapes.adSetChange)
    Object.assign(item.fields, sent, schedule(world, campaign, sent, item.fields))
  } else {
    const { creative, conversion_domain } = form(request, shapes.adChange)
    review(world, campaign, creative.creative_id, conversion_domain)
    Object.assign(item.fields, { creative: creative.creative_id, conversion_domain })
  }
}

const REVIEWS = { pending: 'PENDING_REVIEW', rejected: 'DISAPPROVED' } as Record<string, string>

/**
 * The fields that a GET can request of a campaign, ad set or ad, besides its id, name and status.
 */
export function detailsOf(campaign: Campaign, item: Campaign | Part): Fields {
  const { fields } = item
  if ('parts' in item) return { spend_cap: fields.spend_cap && String(fields.spend_cap) }
  if (item.kind === 'adSet') {
    const { start_time, end_time, targeting } = fields
    return { daily_budget: String(fields.daily_budget), start_time, end_time, targeting }
  }
  const { verdict = 'approved', reason = '' } = campaign.review ?? {}
  const adSet = campaign.parts.find(({ id }) => id === fields.adset_id)
  const stops = [
    item.status === 'removed' && 'DELETED',
    REVIEWS[verdict],
    item.status === 'paused' && 'PAUSED',
    campaign.status === 'paused' && 'CAMPAIGN_PAUSED',
    adSet?.status === 'paused' && 'ADSET_PAUSED',
  ]
  return {
    creative: { id: fields.creative },
    effective_status: stops.find(Boolean) ?? 'ACTIVE',
    ad_review_feedback: reason ? { global: { Policy: reason } } : undefined,
    issues_info: undefined,
  }
}
