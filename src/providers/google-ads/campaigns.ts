import { z } from 'zod'
import { assertCurrency, batchesOf, hasKey } from '../ads/conventions'
import { AdError, type AdNetwork, type CampaignFigures, type CampaignPlan } from '../ads/types'
import { readAccount } from './accounts'
import type { GoogleApi } from './api'
import { campaignOperations } from './campaign-operations'

const named = z.object({ campaign: z.object({ id: z.string(), name: z.string() }) })

const place = z.object({ geoTargetConstant: z.object({ id: z.string(), countryCode: z.string() }) })

const mutated = z.object({
  mutateOperationResponses: z.array(
    z.object({ campaignResult: z.object({ resourceName: z.string() }).optional() }),
  ),
})

const count = z.coerce.number().default(0)
const measured = z.object({
  campaign: z.object({ id: z.string(), status: z.string() }),
  metrics: z
    .object({ costMicros: count, impressions: count, clicks: count, conversions: count })
    .prefault({}),
})

const STATUSES: Record<string, CampaignFigures['status']> = {
  ENABLED: 'active',
  REMOVED: 'removed',
}

export function googleCampaigns(api: GoogleApi) {
  const change = (operation: object) =>
    api.ads(`${api.customer}/campaigns:mutate`, z.unknown(), { operations: [operation] })

  async function existing() {
    const query =
      "SELECT campaign.id, campaign.name FROM campaign WHERE campaign.status != 'REMOVED'"
    return (await api.search(query, named)).map(({ campaign }) => campaign)
  }

  const find = async (key: string) => (await existing()).find(({ name }) => hasKey(name, key))?.id

  async function locate(countryCodes: string[]) {
    const codes = [...new Set(countryCodes.map((code) => code.toUpperCase()))]
    if (codes.length === 0) return []
    const quoted = codes.map((code) => `'${code.replace(/\W/g, '')}'`).join(', ')
    const rows = await api.search(
      'SELECT geo_target_constant.id, geo_target_constant.country_code FROM geo_target_constant' +
        ` WHERE geo_target_constant.country_code IN (${quoted})` +
        " AND geo_target_constant.target_type IN ('Country', 'Region')",
      place,
    )
    // Google calls both Hong Kong and Lazio a region. Only places with their own ISO code have an
    // id under 3000.
    const countries = rows.map((row) => row.geoTargetConstant).filter(({ id }) => Number(id) < 3000)
    const ids = new Map(countries.map(({ countryCode, id }) => [countryCode, id]))
    return codes.map((code) => {
      if (!ids.has(code))
        throw new AdError('refused', `Google shows no ads in the country ${code}.`)
      return `geoTargetConstants/${ids.get(code)}`
    })
  }

  async function create(plan: CampaignPlan) {
    assertCurrency(await readAccount(api), plan.currency)
    const mutateOperations = campaignOperations(api.customer, plan, await locate(plan.countryCodes))
    const answer = await api.ads(`${api.customer}/googleAds:mutate`, mutated, { mutateOperations })
    const made = answer.mutateOperationResponses.find(({ campaignResult }) => campaignResult)
    const id = made?.campaignResult?.resourceName.split('/').at(-1)
    if (!id) throw new AdError('unknown', "Google's answer names no campaign.")
    return id
  }

  return {
    async ensureCampaign(plan, known, note) {
      if (known.campaign) return known
      const parts = { campaign: (await find(plan.key)) ?? (await create(plan)) }
      await note(parts)
      return parts
    },

    async discardCampaign(key, known) {
      for (const { id, name } of await existing()) {
        if (id !== known.campaign && !hasKey(name, key)) continue
        await change({ remove: `${api.customer}/campaigns/${id}` })
      }
    },

    async setStatus({ campaign }, status) {
      if (!campaign) throw new AdError('refused', 'The campaign has not been created at Google.')
      await change({
        update: {
          resourceName: `${api.customer}/campaigns/${campaign}`,
          status: status === 'active' ? 'ENABLED' : 'PAUSED',
        },
        updateMask: 'status',
      })
    },

    async figures(campaignIds) {
      const rows = []
      // The ids go into the query unescaped, so only numeric ones are kept. All of Google's ids are
      // numeric.
      for (const ids of batchesOf(
        1000,
        campaignIds.filter((id) => /^\d+$/.test(id)),
      )) {
        const query =
          'SELECT campaign.id, campaign.status, metrics.cost_micros, metrics.impressions,' +
          ` metrics.clicks, metrics.conversions FROM campaign WHERE campaign.id IN (${ids.join(', ')})`
        rows.push(...(await api.search(query, measured)))
      }
      return rows.map(({ campaign, metrics: { costMicros, ...counts } }) => ({
        campaignId: campaign.id,
        status: STATUSES[campaign.status] ?? 'paused',
        spentCents: Math.round(costMicros / 10_000),
        ...counts,
      }))
    },
  } satisfies Partial<AdNetwork>
}
