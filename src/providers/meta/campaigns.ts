import { z } from 'zod'
import { assertCurrency, keyedName } from '../ads/conventions'
import type { MetaSettings } from '../ads/settings'
import { AdError, type AdNetwork, type CampaignFigures, type RemoteParts } from '../ads/types'
import { readAccount } from './accounts'
import { made, type MetaApi, unlessMissing } from './api'
import {
  adFields,
  adSetFields,
  campaignFields,
  creativeFields,
  dateFields,
} from './campaign-fields'

export const changed = z.object({ success: z.literal(true) })
const withStatus = z.object({ status: z.string() })
const uploaded = z.object({ images: z.record(z.string(), z.object({ hash: z.string() })) })

const count = z.coerce.number().default(0)
const insight = z.object({
  spend: count,
  impressions: count,
  clicks: count,
  actions: z.array(z.object({ action_type: z.string(), value: count })).default([]),
})

// Only these actions are counted, because Meta lists each conversion again under broader names such
// as `lead`.
const CONVERSIONS = ['offsite_conversion.fb_pixel_lead', 'offsite_conversion.fb_pixel_purchase']

const STATUSES: Record<string, CampaignFigures['status']> = { ACTIVE: 'active', PAUSED: 'paused' }

const sum = <T>(rows: T[], pick: (row: T) => number) =>
  rows.reduce((total, row) => total + pick(row), 0)

export async function uploadPicture(api: MetaApi, account: string, picture: Buffer) {
  const bytes = picture.toString('base64')
  const [image] = Object.values((await api.post(`${account}/adimages`, uploaded, { bytes })).images)
  if (!image) throw new AdError('unknown', "Meta's answer names no picture.")
  return image.hash
}

export function wholeParts({ campaign, adSet, ad }: RemoteParts) {
  if (campaign && adSet && ad) return { campaign, adSet, ad }
  throw new AdError('refused', 'The campaign has not been fully created at Meta.')
}

export function metaCampaigns(api: MetaApi, settings: MetaSettings) {
  const { account } = settings

  const statusOf = async (id: string) =>
    (await api.get(id, withStatus, 'status').catch(unlessMissing))?.status

  return {
    async ensureCampaign(plan, known, note) {
      const { picture } = plan
      if (!picture) throw new AdError('refused', 'A Meta ad needs a picture.')
      if (plan.objective === 'conversions' && !settings.pixelId) {
        throw new AdError(
          'refused',
          'A Meta campaign for conversions needs META_PIXEL_ID to be set.',
        )
      }
      const { minimumCap, timeZone, ...owner } = await readAccount(api, account)
      assertCurrency(owner, plan.currency)

      const parts = { ...known }
      async function step(part: string, parent: string, edge: string, fields: () => object) {
        if (parts[part]) return parts[part]
        const name = keyedName(plan.name, plan.key)
        const [found] = await api.keyed(`${parent}/${edge}`, plan.key)
        const id =
          found ?? (await api.post(`${account}/${edge}`, made, { name, ...(await fields()) })).id
        parts[part] = id
        await note({ ...parts })
        return id
      }

      const campaign = await step('campaign', account, 'campaigns', () =>
        campaignFields(plan, minimumCap),
      )
      const adSet = await step('adSet', campaign, 'adsets', () => ({
        campaign_id: campaign,
        ...adSetFields(plan, settings),
        ...dateFields(plan, timeZone),
      }))
      const creative = await step('creative', account, 'adcreatives', async () =>
        creativeFields(plan, settings, await uploadPicture(api, account, picture)),
      )
      await step('ad', adSet, 'ads', () => ({
        adset_id: adSet,
        ...adFields(plan, settings, creative),
        status: 'PAUSED',
      }))
      return parts
    },

    // Deleting a campaign deletes its ad set and ad. A creative can be deleted only after its ad.
    async discardCampaign(key, known) {
      const edges = { campaigns: known.campaign, adcreatives: known.creative }
      for (const [edge, knownId] of Object.entries(edges)) {
        for (const id of new Set([knownId, ...(await api.keyed(`${account}/${edge}`, key))])) {
          const status = id && (await statusOf(id))
          if (id && status && status !== 'DELETED') await api.delete(id, changed)
        }
      }
    },

    async setStatus(parts, status) {
      const { campaign, adSet, ad } = wholeParts(parts)
      // The campaign starts last and pauses first, so that a failure midway spends nothing.
      for (const id of status === 'active' ? [ad, adSet, campaign] : [campaign, adSet, ad]) {
        await api.post(id, changed, { status: status.toUpperCase() })
      }
    },

    // Campaigns are fetched one by one, because the account's lists omit deleted campaigns and
    // their spend.
    async figures(campaignIds) {
      const figures: CampaignFigures[] = []
      for (const campaignId of campaignIds) {
        const status = await statusOf(campaignId)
        if (!status) continue
        const rows = await api.list(`${campaignId}/insights`, insight, {
          fields: 'spend,impressions,clicks,actions',
          date_preset: 'maximum',
        })
        const actions = rows.flatMap((row) => row.actions)
        figures.push({
          campaignId,
          status: STATUSES[status] ?? 'removed',
          spentCents: Math.round(sum(rows, ({ spend }) => spend) * 100),
          impressions: sum(rows, ({ impressions }) => impressions),
          clicks: sum(rows, ({ clicks }) => clicks),
          conversions: sum(actions, ({ action_type, value }) =>
            CONVERSIONS.includes(action_type) ? value : 0,
          ),
        })
      }
      return figures
    },
  } satisfies Partial<AdNetwork>
}
