import { hasCents, keyedName } from '../ads/conventions'
import type { AdContent, CampaignPlan, LimitChanges } from '../ads/types'

const AGE_RANGES = [
  { type: 'AGE_RANGE_18_24', from: 18, to: 24 },
  { type: 'AGE_RANGE_25_34', from: 25, to: 34 },
  { type: 'AGE_RANGE_35_44', from: 35, to: 44 },
  { type: 'AGE_RANGE_45_54', from: 45, to: 54 },
  { type: 'AGE_RANGE_55_64', from: 55, to: 64 },
  { type: 'AGE_RANGE_65_UP', from: 65, to: Infinity },
]

export const microsOf = (cents: number, currency: string) =>
  String(hasCents(currency) ? cents * 10_000 : Math.floor(cents / 100) * 1_000_000)

const distinct = (texts: string[]) => [
  ...new Map(texts.map((text) => [text.trim().toLowerCase(), text.trim()])).values(),
]

const assets = (texts: string[]) => distinct(texts).map((text) => ({ text }))

export const adFields = (content: AdContent) => ({
  finalUrls: [content.landingUrl],
  responsiveSearchAd: {
    headlines: assets(content.headlines),
    descriptions: assets(content.descriptions),
  },
})

/** Google interprets these dates in the account's time zone. */
export const dateFields = ({ firstDay, lastDay }: LimitChanges) => ({
  ...(firstDay && { startDateTime: `${firstDay} 00:00:00` }),
  ...(lastDay && { endDateTime: `${lastDay} 23:59:59` }),
})

/**
 * The operations that create a whole campaign, paused. Negative ids are temporary, and link objects
 * that do not exist yet.
 */
export function campaignOperations(customer: string, plan: CampaignPlan, locations: string[]) {
  const campaignBudget = `${customer}/campaignBudgets/-1`
  const campaign = `${customer}/campaigns/-2`
  const adGroup = `${customer}/adGroups/-3`
  const name = keyedName(plan.name, plan.key)
  const criterion = (fields: object) => ({
    adGroupCriterionOperation: { create: { adGroup, ...fields } },
  })

  return [
    {
      campaignBudgetOperation: {
        create: {
          resourceName: campaignBudget,
          amountMicros: microsOf(plan.dailyCents, plan.currency),
          deliveryMethod: 'STANDARD',
          explicitlyShared: false,
        },
      },
    },
    {
      campaignOperation: {
        create: {
          resourceName: campaign,
          name,
          status: 'PAUSED',
          advertisingChannelType: 'SEARCH',
          campaignBudget,
          ...dateFields(plan),
          [plan.objective === 'conversions' ? 'maximizeConversions' : 'targetSpend']: {},
          networkSettings: {
            targetGoogleSearch: true,
            targetSearchNetwork: false,
            targetContentNetwork: false,
            targetPartnerSearchNetwork: false,
          },
          // The default also reaches people elsewhere who search about those countries.
          geoTargetTypeSetting: { positiveGeoTargetType: 'PRESENCE' },
          containsEuPoliticalAdvertising: 'DOES_NOT_CONTAIN_EU_POLITICAL_ADVERTISING',
        },
      },
    },
    ...locations.map((geoTargetConstant) => ({
      campaignCriterionOperation: { create: { campaign, location: { geoTargetConstant } } },
    })),
    {
      adGroupOperation: {
        create: {
          resourceName: adGroup,
          campaign,
          name,
          status: 'ENABLED',
          type: 'SEARCH_STANDARD',
          // Audiences are set to "observation", because Google does not let a new account restrict
          // its ads to a list.
          targetingSetting: {
            targetRestrictions: [{ targetingDimension: 'AUDIENCE', bidOnly: true }],
          },
        },
      },
    },
    ...AGE_RANGES.filter(({ from, to }) => to < plan.ageMin || from > plan.ageMax).map(({ type }) =>
      criterion({ negative: true, ageRange: { type } }),
    ),
    ...distinct(plan.audienceIds).map((id) =>
      criterion({ userList: { userList: `${customer}/userLists/${id}` } }),
    ),
    ...distinct(plan.keywords).map((text) => criterion({ keyword: { text, matchType: 'PHRASE' } })),
    { adGroupAdOperation: { create: { adGroup, status: 'ENABLED', ad: adFields(plan) } } },
  ]
}
