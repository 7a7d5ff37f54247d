import { z } from 'zod'
import type { Campaign, Fields } from '../state'
import { checked, pageOf, type World } from '../world'
import { adsError, badField, COUNTRIES, CUSTOMER, CUSTOMER_ID } from './account'
import { camelCase, type Schema } from './schemas'

const request = z.object({
  query: z.string(),
  pageToken: z.string().optional(),
  pageSize: z.never('Setting the page size is not supported.').optional(),
})

const STATUSES = { active: 'ENABLED', paused: 'PAUSED', removed: 'REMOVED' }

const VERDICTS = {
  approved: { approval: 'APPROVED', primary: 'ELIGIBLE', reasons: [] },
  pending: { approval: 'UNKNOWN', primary: 'PENDING', reasons: ['MOST_ADS_UNDER_REVIEW'] },
  limited: {
    approval: 'APPROVED_LIMITED',
    primary: 'LIMITED',
    reasons: ['HAS_ADS_LIMITED_BY_POLICY'],
  },
  rejected: { approval: 'DISAPPROVED', primary: 'NOT_ELIGIBLE', reasons: ['HAS_ADS_DISAPPROVED'] },
}

const verdictOf = (review: Campaign['review']) => VERDICTS[review?.verdict ?? 'approved']

const adRows = ({ id, parts, review }: Campaign) =>
  parts
    .filter(({ kind }) => kind === 'ad')
    .map((ad) => ({
      'campaign.id': id,
      'ad_group_ad.ad.id': ad.id,
      'ad_group_ad.status': STATUSES[ad.status ?? 'active'],
      'ad_group_ad.policy_summary.approval_status': verdictOf(review).approval,
      'ad_group_ad.policy_summary.review_status':
        review?.verdict === 'pending' ? 'REVIEW_IN_PROGRESS' : 'REVIEWED',
      'ad_group_ad.policy_summary.policy_topic_entries': review?.reason && [
        { topic: review.reason },
      ],
    }))

const campaignRow = ({ id, name, status, figures, review, parts, ...limits }: Campaign) => ({
  'campaign.start_date_time': limits.firstDay && `${limits.firstDay} 00:00:00`,
  'campaign.end_date_time': `${limits.lastDay ?? '2037-12-30'} 23:59:59`,
  'campaign.primary_status': status === 'active' ? verdictOf(review).primary : STATUSES[status],
  'campaign.primary_status_reasons': verdictOf(review).reasons,
  'campaign_budget.resource_name': `${CUSTOMER}/campaignBudgets/${parts[0]?.id}`,
  'campaign_budget.amount_micros': String(limits.dailyCents * 10_000),
  'campaign.id': id,
  'campaign.name': name,
  'campaign.status': STATUSES[status],
  'metrics.cost_micros': String((figures?.spentCents ?? 0) * 10_000),
  'metrics.impressions': String(figures?.impressions ?? 0),
  'metrics.clicks': String(figures?.clicks ?? 0),
  'metrics.conversions': figures?.conversions ?? 0,
})

const placeRow = (id: string, countryCode: string, type: string) => ({
  'geo_target_constant.id': id,
  'geo_target_constant.country_code': countryCode,
  'geo_target_constant.target_type': type,
})

const tablesOf = ({ state, behaviour }: World): Record<string, Fields[]> => ({
  customer: [
    {
      'customer.id': CUSTOMER_ID,
      'customer.descriptive_name': 'Simulated Google Ads account',
      'customer.currency_code': state.currency,
      'customer.time_zone': behaviour.timeZone,
      'customer.conversion_tracking_setting.conversion_tracking_status': behaviour.tracksConversions
        ? 'CONVERSION_TRACKING_MANAGED_BY_SELF'
        : 'NOT_CONVERSION_TRACKED',
    },
  ],
  campaign: state.campaigns.map(campaignRow),
  ad_group_ad: state.campaigns.flatMap(adRows),
  geo_target_constant: COUNTRIES.flatMap(({ id, countryCode }) => [
    placeRow(id, countryCode, countryCode === 'HK' ? 'Region' : 'Country'),
    placeRow(`2${id}`, countryCode, 'Region'),
  ]),
})

const badQuery = (message: string) => adsError({ queryError: 'UNEXPECTED_INPUT' }, message)

function readCondition(text: string) {
  const [, field, operator, operand] = /^([\w.]+) (=|!=|IN) (\(.+\)|'\w+'|\d+)$/.exec(text) ?? []
  if (!field || !operand) throw badQuery(`The simulator cannot read the condition ${text}.`)
  const values: string[] = operand.match(/\w+/g) ?? []
  const holds = (row: Fields) => values.includes(String(row[field])) !== (operator === '!=')
  return { field, holds }
}

/** Answers queries in the subset of Google's query language that the site uses. */
export function search(world: World, schema: Schema, body: unknown) {
  const { query, pageToken } = checked(request, body, badField)
  const [, select, from = '', where] = /^SELECT (.+) FROM (\w+)(?: WHERE (.+))?$/.exec(query) ?? []
  const table = new Map(Object.entries(tablesOf(world))).get(from)
  if (!select || !table) throw badQuery('The simulator cannot read this query.')
  const fields = select.split(/, */)
  const conditions = where?.split(' AND ').map(readCondition) ?? []
  for (const field of [...fields, ...conditions.map(({ field }) => field)]) {
    if (schema.hasPath('GoogleAdsRow', field) && table.every((row) => field in row)) continue
    throw adsError(
      { queryError: 'UNRECOGNIZED_FIELD' },
      `Unrecognized field in the query: '${field}'.`,
    )
  }

  const matching = table.filter((row) => conditions.every(({ holds }) => holds(row)))
  const { rows, next } = pageOf(world, matching, pageToken, 10_000)
  const results = rows.map((row) => {
    const result: Fields = {}
    for (const field of fields) {
      const path = camelCase(field).split('.')
      const name = path.pop() ?? ''
      path.reduce((parent, step) => (parent[step] ??= {}) as Fields, result)[name] = row[field]
    }
    return result
  })
  // Google's JSON leaves an empty list out.
  return results.length > 0 ? { results, nextPageToken: next } : {}
}
