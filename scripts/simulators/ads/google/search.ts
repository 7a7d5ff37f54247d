import { z } from 'zod'
import type { Campaign, Fields } from '../state'
import { checked, pageOf, type World } from '../world'
import { adsError, badField, COUNTRIES, CUSTOMER_ID } from './account'
import { camelCase, type Schema } from './schemas'

const request = z.object({
  query: z.string(),
  pageToken: z.string().optional(),
  pageSize: z.never('Setting the page size is not supported.').optional(),
})

const STATUSES = { active: 'ENABLED', paused: 'PAUSED', removed: 'REMOVED' }

const campaignRow = ({ id, name, status, figures }: Campaign) => ({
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

const tablesOf = ({ state }: World): Record<string, Fields[]> => ({
  customer: [
    {
      'customer.id': CUSTOMER_ID,
      'customer.descriptive_name': 'Simulated Google Ads account',
      'customer.currency_code': state.currency,
    },
  ],
  campaign: state.campaigns.map(campaignRow),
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

/** Answers the little of Google's query language that the site uses. */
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
    const result: Record<string, Fields> = {}
    for (const field of fields) {
      const [resource = '', name = ''] = camelCase(field).split('.')
      result[resource] = { ...result[resource], [name]: row[field] }
    }
    return result
  })
  // Google's JSON leaves an empty list out.
  return results.length > 0 ? { results, nextPageToken: next } : {}
}
