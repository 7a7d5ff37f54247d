import { getDomain } from 'tldts'
import { addDays } from '@/lib/base/day'
import { startOfDayIn } from '@/lib/base/time-zone'
import { hasCents } from '../ads/conventions'
import type { MetaSettings } from '../ads/settings'
import type { AdContent, CampaignPlan, LimitChanges } from '../ads/types'

const BUTTONS: Record<CampaignPlan['callToAction'], string> = {
  'Learn More': 'LEARN_MORE',
  // Meta's "Book Now" for a link to a website.
  'Book Now': 'BOOK_TRAVEL',
  'Get Info': 'GET_DETAILS',
  'Sign Up': 'SIGN_UP',
}

export const units = (cents: number, currency: string) =>
  hasCents(currency) ? cents : Math.floor(cents / 100)

export const centsOf = (amount: number, currency: string) =>
  hasCents(currency) ? amount : amount * 100

/** Without it, Meta also shows the ad to people who resemble those on a list. */
export const LISTS_ONLY = { targeting_relaxation_types: { custom_audience: 0 } }

export const dateFields = ({ firstDay, lastDay }: LimitChanges, timeZone: string) => ({
  start_time: firstDay && startOfDayIn(timeZone, firstDay).toISOString(),
  end_time:
    lastDay === null ? 0 : lastDay && startOfDayIn(timeZone, addDays(lastDay, 1)).toISOString(),
})

/**
 * Meta refuses a spend cap below the account's minimum. For a smaller total budget, the end date
 * limits the spend instead.
 */
export const campaignFields = (plan: CampaignPlan, minimumCap: number) => ({
  objective: plan.objective === 'conversions' ? 'OUTCOME_LEADS' : 'OUTCOME_TRAFFIC',
  special_ad_categories: [],
  is_adset_budget_sharing_enabled: false,
  spend_cap: Math.max(units(plan.totalCents, plan.currency), minimumCap),
  status: 'PAUSED',
})

export const adSetFields = (plan: CampaignPlan, { pixelId }: MetaSettings) => ({
  daily_budget: units(plan.dailyCents, plan.currency),
  billing_event: 'IMPRESSIONS',
  bid_strategy: 'LOWEST_COST_WITHOUT_CAP',
  destination_type: 'WEBSITE',
  ...(plan.objective === 'conversions'
    ? {
        optimization_goal: 'OFFSITE_CONVERSIONS',
        promoted_object: { pixel_id: pixelId, custom_event_type: 'LEAD' },
      }
    : { optimization_goal: 'LINK_CLICKS' }),
  targeting: {
    geo_locations: { countries: [...new Set(plan.countryCodes.map((code) => code.toUpperCase()))] },
    // 65 means 65 and over.
    age_min: Math.min(plan.ageMin, 65),
    age_max: Math.min(plan.ageMax, 65),
    ...(plan.audienceIds.length > 0 && {
      custom_audiences: plan.audienceIds.map((id) => ({ id })),
      ...LISTS_ONLY,
    }),
    targeting_automation: { advantage_audience: 0 },
  },
  dsa_beneficiary: plan.advertiser,
  dsa_payor: plan.advertiser,
  status: 'PAUSED',
})

/** Meta wants only the registered domain, such as example.com or example.co.uk, without www. */
export const conversionDomain = (url: string) =>
  getDomain(url, { allowPrivateDomains: true }) ?? new URL(url).hostname

export const adFields = (content: AdContent, { pixelId }: MetaSettings, creative: string) => ({
  creative: { creative_id: creative },
  conversion_domain: pixelId ? conversionDomain(content.landingUrl) : undefined,
})

export const creativeFields = (plan: AdContent, { pageId }: MetaSettings, image: string) => ({
  object_story_spec: {
    page_id: pageId,
    link_data: {
      link: plan.landingUrl,
      name: plan.headlines[0],
      message: plan.descriptions[0],
      description: plan.descriptions[1],
      image_hash: image,
      call_to_action: { type: BUTTONS[plan.callToAction], value: { link: plan.landingUrl } },
    },
  },
})
