import { createHash } from 'node:crypto'
import { hasCents } from '@/providers/ads/conventions'
import { ok, type Request, type Routes } from '../../http'
import { type Campaign, deliver, type Fields, newId, type Part, type Status } from '../state'
import type { World } from '../world'
import { ACCOUNT, form, invalid, missing, paged, pick } from './graph'
import { audienceObject } from './people'
import * as shapes from './shapes'

/** In the currency's smallest unit. */
export const MINIMUM_CAP = 10_000
const MINIMUM_DAILY_BUDGET = 100

const STATUSES = { active: 'ACTIVE', paused: 'PAUSED', removed: 'DELETED' }

const objectOf = ({ id, status = 'active', fields }: Campaign | Part) => ({
  id,
  name: fields.name,
  status: STATUSES[status],
})

const isKept = ({ status }: { status?: Status }) => status !== 'removed'

function insightsOf({ figures }: Campaign) {
  if (!figures) return []
  const value = String(figures.conversions)
  const leads = ['lead', 'offsite_conversion.fb_pixel_lead'].map((action_type) => ({
    action_type,
    value,
  }))
  const clicks = String(figures.clicks)
  return [
    {
      spend: (figures.spentCents / 100).toFixed(2),
      impressions: String(figures.impressions),
      clicks,
      actions: [
        { action_type: 'link_click', value: clicks },
        ...(figures.conversions ? leads : []),
      ],
    },
  ]
}

export function campaignRoutes(world: World): Routes {
  const { state } = world
  const cents = (units: number) => (hasCents(state.currency) ? units : units * 100)
  const partsOf = (kind: string) =>
    [...state.campaigns.flatMap(({ parts }) => parts), ...state.assets].filter(
      (part) => part.kind === kind && isKept(part),
    )
  const ownerOf = (id: string) =>
    state.campaigns.find((campaign) => [campaign, ...campaign.parts].some((item) => item.id === id))
  const listed = (request: Request, all: (Campaign | Part)[]) =>
    paged(world, request, all.filter(isKept).map(objectOf))

  function among<T extends { id: string }>(all: T[], id: string) {
    const found = all.find((candidate) => candidate.id === id)
    if (!found) throw missing(id)
    return found
  }

  const everything = () => [
    ...state.campaigns.flatMap((campaign) => [campaign, ...campaign.parts]),
    ...state.assets,
  ]

  function add(parts: Part[], kind: string, fields: Fields, status?: Status) {
    const id = newId(state)
    parts.push({ id, kind, status, fields })
    return ok({ id })
  }

  return {
    [`GET /v26.0/${ACCOUNT}/campaigns`]: (request) => listed(request, state.campaigns),
    [`GET /v26.0/${ACCOUNT}/adcreatives`]: (request) => listed(request, partsOf('creative')),
    'GET /v26.0/{id}/adsets': (request, id) =>
      listed(
        request,
        among(state.campaigns, id).parts.filter(({ kind }) => kind === 'adSet'),
      ),
    'GET /v26.0/{id}/ads': (request, id) =>
      listed(
        request,
        partsOf('ad').filter(({ fields }) => fields.adset_id === id),
      ),

    'GET /v26.0/{id}/insights'(request, id) {
      // All of a simulated campaign's figures count as older than the default 30 days.
      const isAllTime = request.url.searchParams.get('date_preset') === 'maximum'
      return paged(world, request, isAllTime ? insightsOf(among(state.campaigns, id)) : [])
    },

    [`POST /v26.0/${ACCOUNT}/campaigns`](request) {
      const { status, ...fields } = form(request, shapes.campaign)
      const { name, spend_cap: cap } = fields
      if (cap && cap < MINIMUM_CAP) throw invalid('The campaign spending limit is too low.')
      const id = newId(state)
      state.campaigns.push({
        id,
        name,
        status,
        dailyCents: 0,
        capCents: cap && cents(cap),
        fields,
        parts: [],
      })
      return ok({ id })
    },

    [`POST /v26.0/${ACCOUNT}/adsets`](request) {
      const { status, ...fields } = form(request, shapes.adSet)
      const campaign = among(state.campaigns.filter(isKept), fields.campaign_id)
      for (const { id } of fields.targeting.custom_audiences ?? []) among(state.lists, id)
      const budget = fields.daily_budget ?? fields.lifetime_budget ?? 0
      if (budget < MINIMUM_DAILY_BUDGET) throw invalid('Your budget is too low.')
      if (
        fields.optimization_goal === 'OFFSITE_CONVERSIONS' &&
        campaign.fields.objective === 'OUTCOME_TRAFFIC'
      ) {
        throw invalid("This performance goal is not available with the campaign's objective.")
      }
      campaign.dailyCents += cents(budget)
      return add(campaign.parts, 'adSet', fields, status)
    },

    [`POST /v26.0/${ACCOUNT}/adimages`](request) {
      const hash = createHash('sha256')
        .update(form(request, shapes.image).bytes)
        .digest('hex')
        .slice(0, 32)
      if (!state.assets.some(({ id }) => id === hash))
        state.assets.push({ id: hash, kind: 'image', fields: {} })
      return ok({ images: { bytes: { hash } } })
    },

    [`POST /v26.0/${ACCOUNT}/adcreatives`](request) {
      const fields = form(request, shapes.creative)
      among(partsOf('image'), fields.object_story_spec.link_data.image_hash)
      return add(state.assets, 'creative', fields, 'active')
    },

    [`POST /v26.0/${ACCOUNT}/ads`](request) {
      const { status, ...fields } = form(request, shapes.ad)
      among(partsOf('creative'), fields.creative.creative_id)
      const campaign = ownerOf(among(partsOf('adSet'), fields.adset_id).id)
      if (!campaign) throw missing(fields.adset_id)
      return add(campaign.parts, 'ad', { ...fields, creative: fields.creative.creative_id }, status)
    },

    'GET /v26.0/{id}'(request, id) {
      const list = state.lists.find((candidate) => candidate.id === id)
      return ok(
        pick(request, list ? audienceObject(world, list) : objectOf(among(everything(), id))),
      )
    },

    'POST /v26.0/{id}'(request, id) {
      const object = among(everything(), id)
      if (!isKept(object)) throw invalid('It has been deleted, and cannot be edited.')
      object.status = form(request, shapes.statusChange).status
      const campaign = ownerOf(id)
      if (campaign) deliver(campaign)
      return ok({ success: true })
    },

    'DELETE /v26.0/{id}'(_, id) {
      if (state.lists.some((list) => list.id === id)) {
        state.lists = state.lists.filter((list) => list.id !== id)
        return ok({ success: true })
      }
      const object = among(everything(), id)
      if (partsOf('ad').some(({ fields }) => fields.creative === id))
        throw invalid('The creative is in use.')
      for (const item of [object, ...('parts' in object ? object.parts : [])])
        item.status = 'removed'
      return ok({ success: true })
    },
  }
}
