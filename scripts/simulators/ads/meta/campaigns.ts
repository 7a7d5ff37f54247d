import { createHash } from 'node:crypto'
import { ok, type Request, type Routes } from '../../http'
import { accountDay } from '../spending'
import { type Campaign, deliver, type Fields, newId, type Part, type Status } from '../state'
import type { World } from '../world'
import { capOf, change, detailsOf, review, schedule } from './changes'
import { ACCOUNT, form, invalid, missing, paged, pick } from './graph'
import { audienceObject } from './people'
import * as shapes from './shapes'

const STATUSES = { active: 'ACTIVE', paused: 'PAUSED', removed: 'DELETED' }

const objectOf = ({ id, status = 'active', fields }: Campaign | Part) => ({
  id,
  name: fields.name,
  status: STATUSES[status],
})

const isNotRemoved = ({ status }: { status?: Status }) => status !== 'removed'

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
  const partsOf = (kind: string) =>
    [...state.campaigns.flatMap(({ parts }) => parts), ...state.assets].filter(
      (part) => part.kind === kind && isNotRemoved(part),
    )
  const ownerOf = (id: string) =>
    state.campaigns.find((campaign) => [campaign, ...campaign.parts].some((item) => item.id === id))
  const listed = (request: Request, all: (Campaign | Part)[]) =>
    paged(world, request, all.filter(isNotRemoved).map(objectOf))

  function findById<T extends { id: string }>(all: T[], id: string) {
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
        findById(state.campaigns, id).parts.filter(({ kind }) => kind === 'adSet'),
      ),
    'GET /v26.0/{id}/ads': (request, id) =>
      listed(
        request,
        partsOf('ad').filter(({ fields }) => fields.adset_id === id),
      ),

    'GET /v26.0/{id}/insights'(request, id) {
      // All of a simulated campaign's figures count as older than the default 30 days.
      const isAllTime = request.url.searchParams.get('date_preset') === 'maximum'
      return paged(world, request, isAllTime ? insightsOf(findById(state.campaigns, id)) : [])
    },

    [`POST /v26.0/${ACCOUNT}/campaigns`](request) {
      const { status, ...fields } = form(request, shapes.campaign)
      const { name, spend_cap: cap } = fields
      const id = newId(state)
      state.campaigns.push({
        id,
        name,
        status,
        dailyCents: 0,
        capCents: cap && capOf(world, cap),
        fields,
        parts: [],
      })
      return ok({ id })
    },

    [`POST /v26.0/${ACCOUNT}/adsets`](request) {
      const { status, ...fields } = form(request, shapes.adSet)
      const campaign = findById(state.campaigns.filter(isNotRemoved), fields.campaign_id)
      if (
        fields.optimization_goal === 'OFFSITE_CONVERSIONS' &&
        campaign.fields.objective === 'OUTCOME_TRAFFIC'
      ) {
        throw invalid("This performance goal is not available with the campaign's objective.")
      }
      const times = schedule(world, campaign, fields)
      return add(campaign.parts, 'adSet', { ...fields, ...times }, status)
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
      findById(partsOf('image'), fields.object_story_spec.link_data.image_hash)
      return add(state.assets, 'creative', fields, 'active')
    },

    [`POST /v26.0/${ACCOUNT}/ads`](request) {
      const { status, ...fields } = form(request, shapes.ad)
      const campaign = ownerOf(findById(partsOf('adSet'), fields.adset_id).id)
      if (!campaign) throw missing(fields.adset_id)
      review(world, campaign, fields.creative.creative_id, fields.conversion_domain)
      return add(campaign.parts, 'ad', { ...fields, creative: fields.creative.creative_id }, status)
    },

    'GET /v26.0/{id}'(request, id) {
      const list = state.lists.find((candidate) => candidate.id === id)
      if (list) return ok(pick(request, audienceObject(world, list)))
      const [object, campaign] = [findById(everything(), id), ownerOf(id)]
      return ok(
        pick(request, { ...objectOf(object), ...(campaign && detailsOf(campaign, object)) }),
      )
    },

    'POST /v26.0/{id}'(request, id) {
      const [object, campaign] = [findById(everything(), id), ownerOf(id)]
      if (!isNotRemoved(object)) throw invalid('It has been deleted, and cannot be edited.')
      if (!campaign) throw invalid('What a creative shows cannot be edited.')
      change(world, request, campaign, object)
      deliver(campaign, accountDay(world))
      return ok({ success: true })
    },

    'DELETE /v26.0/{id}'(_, id) {
      if (state.lists.some((list) => list.id === id)) {
        state.lists = state.lists.filter((list) => list.id !== id)
        return ok({ success: true })
      }
      const object = findById(everything(), id)
      if (partsOf('ad').some(({ fields }) => fields.creative === id))
        throw invalid('The creative is in use.')
      for (const item of [object, ...('parts' in object ? object.parts : [])])
        item.status = 'removed'
      return ok({ success: true })
    },
  }
}
