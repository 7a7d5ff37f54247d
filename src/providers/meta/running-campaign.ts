import { z } from 'zod'
import { dayIn } from '@/lib/base/time-zone'
import { keyedName, sha256 } from '../ads/conventions'
import type { MetaSettings } from '../ads/settings'
import { AdError, type AdNetwork, type Review } from '../ads/types'
import { readAccount } from './accounts'
import { made, type MetaApi, unlessMissing } from './api'
import { adFields, centsOf, creativeFields, dateFields, LISTS_ONLY, units } from './campaign-fields'
import { changed, uploadPicture, wholeParts } from './campaigns'

const amount = z.coerce.number().default(0)

const targeted = z.object({
  targeting: z.looseObject({ custom_audiences: z.array(made).default([]) }),
})

const scheduled = targeted.extend({
  daily_budget: amount,
  start_time: z.coerce.date().optional(),
  end_time: z.coerce.date().optional(),
})

const reviewed = z.object({
  effective_status: z.string(),
  ad_review_feedback: z.object({ global: z.record(z.string(), z.string()).default({}) }).optional(),
  issues_info: z.array(z.object({ error_summary: z.string().optional() })).default([]),
})

const STOPPED: Record<string, string> = {
  PAUSED: 'its ad is switched off',
  ADSET_PAUSED: 'its ad set is switched off',
  ARCHIVED: 'its ad has been archived',
  DELETED: 'its ad has been deleted',
  PENDING_BILLING_INFO: 'the account needs a way to pay',
}

function reviewOf(ad: z.output<typeof reviewed> | undefined): Review {
  const status = ad?.effective_status ?? 'DELETED'
  const reason =
    [
      ...Object.entries(ad?.ad_review_feedback?.global ?? {}).map((entry) => entry.join(': ')),
      ...(ad?.issues_info ?? []).flatMap((issue) => issue.error_summary ?? []),
    ].join(' ') || undefined
  if (status === 'DISAPPROVED') return { state: 'rejected', reason }
  if (['PENDING_REVIEW', 'IN_PROCESS'].includes(status)) return { state: 'in-review' }
  if (status === 'WITH_ISSUES') return { state: 'not-showing', reason }
  if (STOPPED[status]) return { state: 'not-showing', reason: STOPPED[status] }
  return reason ? { state: 'limited', reason } : { state: 'approved' }
}

/** Reads and changes a campaign that exists. */
export function runningMetaCampaign(api: MetaApi, settings: MetaSettings) {
  const { account } = settings

  return {
    async terms() {
      const { timeZone, currency, minimumCap } = await readAccount(api, account)
      const leastCapCents = centsOf(minimumCap, currency)
      return { timeZone, currency, leastCapCents, tracksConversions: Boolean(settings.pixelId) }
    },

    async inspect(parts, { timeZone, currency }) {
      const { campaign, adSet, ad } = wholeParts(parts)
      const { spend_cap } = await api.get(campaign, z.object({ spend_cap: amount }), 'spend_cap')
      const set = await api.get(adSet, scheduled, 'daily_budget,start_time,end_time,targeting')
      const lists = []
      for (const { id } of set.targeting.custom_audiences)
        if (await api.get(id, made, 'id').catch(unlessMissing)) lists.push(id)
      const fields = 'effective_status,ad_review_feedback,issues_info'
      const end = set.end_time?.getTime()
      return {
        limits: {
          dailyCents: centsOf(set.daily_budget, currency),
          capCents: centsOf(spend_cap, currency) || undefined,
          firstDay: set.start_time && dayIn(timeZone, set.start_time),
          lastDay: end ? dayIn(timeZone, new Date(end - 1)) : undefined,
        },
        review: reviewOf(await api.get(ad, reviewed, fields).catch(unlessMissing)),
        lists,
      }
    },

    // The spend cap is set first, so that the end date is never removed while there is no cap.
    async setLimits(parts, { capCents, ...changes }, { timeZone, currency }) {
      const { campaign, adSet } = wholeParts(parts)
      if (capCents) await api.post(campaign, changed, { spend_cap: units(capCents, currency) })
      if (!Object.keys(changes).length) return
      await api.post(adSet, changed, {
        daily_budget: changes.dailyCents && units(changes.dailyCents, currency),
        ...dateFields(changes, timeZone),
      })
    },

    // A creative cannot be edited, so this creates a new one and switches the ad to it.
    async changeAd(parts, content) {
      const { ad } = wholeParts(parts)
      if (!content.picture) throw new AdError('refused', 'A Meta ad needs a picture.')
      const image = await uploadPicture(api, account, content.picture)
      const fields = creativeFields(content, settings, image)
      const key = `${content.key}-${sha256(JSON.stringify(fields)).slice(0, 8)}`
      const path = `${account}/adcreatives`
      const [found] = await api.keyed(path, key)
      const creative =
        found ?? (await api.post(path, made, { name: keyedName(content.name, key), ...fields })).id
      const shown = await api.get(ad, z.object({ creative: made }), 'creative')
      if (shown.creative.id !== creative)
        await api.post(ad, changed, adFields(content, settings, creative))
      return { ...parts, creative }
    },

    // Meta replaces the whole targeting, so the current one is read and sent back with the change.
    async keepToLists(parts) {
      const { adSet } = wholeParts(parts)
      const { targeting } = await api.get(adSet, targeted, 'targeting')
      if (targeting.custom_audiences.length)
        await api.post(adSet, changed, { targeting: { ...targeting, ...LISTS_ONLY } })
    },
  } satisfies Partial<AdNetwork>
}
