import { z } from 'zod'
import { AdError, type AdNetwork, type RemoteParts, type Review } from '../ads/types'
import type { GoogleApi } from './api'
import { adFields, dateFields, microsOf } from './campaign-operations'

const accountRow = z.object({
  customer: z.object({
    timeZone: z.string(),
    currencyCode: z.string(),
    conversionTrackingSetting: z
      .object({ conversionTrackingStatus: z.string().default('') })
      .prefault({}),
  }),
})

const campaignRow = z.object({
  campaign: z.object({
    startDateTime: z.string().optional(),
    endDateTime: z.string().optional(),
    primaryStatus: z.string().optional(),
    primaryStatusReasons: z.array(z.string()).default([]),
  }),
  campaignBudget: z.object({ resourceName: z.string(), amountMicros: z.coerce.number() }),
})

const adRow = z.object({
  adGroupAd: z.object({
    ad: z.object({ id: z.string() }),
    policySummary: z
      .object({
        approvalStatus: z.string().optional(),
        reviewStatus: z.string().optional(),
        policyTopicEntries: z.array(z.object({ topic: z.string() })).default([]),
      })
      .prefault({}),
  }),
})

// Google uses this date to mean "no end date".
const NEVER = '2037-12-30'

const inWords = (names: string[]) =>
  names.map((name) => name.toLowerCase().replaceAll('_', ' ')).join(', ') || undefined

function reviewOf(
  { primaryStatus, primaryStatusReasons }: z.output<typeof campaignRow>['campaign'],
  ad: z.output<typeof adRow>['adGroupAd'] | undefined,
): Review {
  if (!ad) return { state: 'not-showing', reason: 'its ad has been removed' }
  const { approvalStatus, reviewStatus, policyTopicEntries } = ad.policySummary
  const topics = inWords(policyTopicEntries.map(({ topic }) => topic))
  const reason = inWords(primaryStatusReasons)
  if (approvalStatus === 'DISAPPROVED') return { state: 'rejected', reason: topics }
  if (reviewStatus === 'REVIEW_IN_PROGRESS') return { state: 'in-review' }
  if (primaryStatus === 'NOT_ELIGIBLE' || primaryStatus === 'MISCONFIGURED')
    return { state: 'not-showing', reason }
  if (approvalStatus === 'APPROVED_LIMITED' || approvalStatus === 'AREA_OF_INTEREST_ONLY')
    return { state: 'limited', reason: topics }
  return primaryStatus === 'LIMITED' ? { state: 'limited', reason } : { state: 'approved' }
}

/** Reads and changes an existing campaign. Each change is one atomic request. */
export function runningGoogleCampaign(api: GoogleApi) {
  const mutate = (mutateOperations: object[]) =>
    api.ads(`${api.customer}/googleAds:mutate`, z.unknown(), { mutateOperations })

  const campaignCondition = ({ campaign = '' }: RemoteParts) =>
    `campaign.id = ${campaign.replace(/\D/g, '')}`

  async function readCampaign(parts: RemoteParts) {
    const [row] = await api.search(
      'SELECT campaign.start_date_time, campaign.end_date_time, campaign.primary_status,' +
        ' campaign.primary_status_reasons, campaign_budget.resource_name,' +
        ` campaign_budget.amount_micros FROM campaign WHERE ${campaignCondition(parts)}`,
      campaignRow,
    )
    if (!row) throw new AdError('refused', 'Google no longer shows this campaign.')
    return row
  }

  /** Reads our ad, which is the oldest. Any other ad was added in Google's dashboard. */
  async function readAd(parts: RemoteParts) {
    const rows = await api.search(
      'SELECT ad_group_ad.ad.id, ad_group_ad.policy_summary.approval_status,' +
        ' ad_group_ad.policy_summary.review_status, ad_group_ad.policy_summary.policy_topic_entries' +
        ` FROM ad_group_ad WHERE ${campaignCondition(parts)} AND ad_group_ad.status != 'REMOVED'`,
      adRow,
    )
    return rows.map((row) => row.adGroupAd).sort((a, b) => Number(a.ad.id) - Number(b.ad.id))[0]
  }

  return {
    async terms() {
      const [row] = await api.search(
        'SELECT customer.time_zone, customer.currency_code,' +
          ' customer.conversion_tracking_setting.conversion_tracking_status FROM customer',
        accountRow,
      )
      if (!row) throw new AdError('refused', `Google does not show ${api.customer}.`)
      const { timeZone, currencyCode, conversionTrackingSetting: tracking } = row.customer
      return {
        timeZone,
        currency: currencyCode,
        tracksConversions: tracking.conversionTrackingStatus.startsWith('CONVERSION_TRACKING_'),
      }
    },

    async inspect(parts) {
      const { campaign, campaignBudget } = await readCampaign(parts)
      const lastDay = campaign.endDateTime?.slice(0, 10)
      return {
        limits: {
          dailyCents: Math.round(campaignBudget.amountMicros / 10_000),
          firstDay: campaign.startDateTime?.slice(0, 10),
          lastDay: lastDay && lastDay < NEVER ? lastDay : undefined,
        },
        review: reviewOf(campaign, await readAd(parts)),
      }
    },

    async setLimits(parts, changes, { currency }) {
      const operations: object[] = []
      if (changes.dailyCents) {
        const { resourceName } = (await readCampaign(parts)).campaignBudget
        const update = { resourceName, amountMicros: microsOf(changes.dailyCents, currency) }
        operations.push({ campaignBudgetOperation: { update, updateMask: 'amountMicros' } })
      }
      const dates = dateFields(changes)
      const updateMask = Object.keys(dates).join()
      if (updateMask) {
        const update = { resourceName: `${api.customer}/campaigns/${parts.campaign}`, ...dates }
        operations.push({ campaignOperation: { update, updateMask } })
      }
      await mutate(operations)
    },

    async changeAd(parts, content) {
      const found = await readAd(parts)
      if (!found) throw new AdError('refused', 'The ad has been removed at Google.')
      await mutate([
        {
          adOperation: {
            update: { resourceName: `${api.customer}/ads/${found.ad.id}`, ...adFields(content) },
            updateMask: 'finalUrls,responsiveSearchAd.headlines,responsiveSearchAd.descriptions',
          },
        },
      ])
      return parts
    },
  } satisfies Partial<AdNetwork>
}
