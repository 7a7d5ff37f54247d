import type { PayloadRequest } from 'payload'
import { readPhoto } from '@/features/catalog/gallery/serve-photo'
import { atNetwork, backOff, type Connected } from '@/features/marketing/ad-networks/connections'
import { networkLabels } from '@/features/marketing/ad-networks/labels'
import { audit } from '@/features/platform/audit/record'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { isLoopback } from '@/lib/base/origins'
import { env } from '@/lib/env'
import type { Campaign } from '@/payload-types'
import { isAdError, type AccountTerms, type AdContent } from '@/providers/ads'
import { countryCode } from '@/providers/geo/countries'
import { requireNoFault } from './checks'
import { designOf, requireComplete } from './design'
import { withSent } from './total-budget'
import { daysAt, limitsFor } from './limits'
import { landingLink } from './rules'
import { atCampaignNetwork, changeCampaign, partsOf } from './with-campaign'

async function listsAt(
  { payload }: PayloadRequest,
  { network, account }: Connected,
  audiences: string[],
) {
  const { docs } = await payload.find({
    collection: 'audience-uploads',
    where: {
      network: { equals: network.name },
      mode: { equals: network.mode },
      accountId: { equals: account.id },
    },
    depth: 0,
    pagination: false,
  })
  return audiences.map((id) => {
    const list = docs.find(({ audience }) => audience === id)?.remoteId
    if (!list)
      throw fieldRefusal(
        'audiences',
        `An audience is not at ${networkLabels[network.name]} yet. Upload it under Audiences, or leave it out.`,
        409,
      )
    return list
  })
}

async function pictureOf({ payload }: PayloadRequest, id: string | null | undefined) {
  const image = id
    ? await payload.findByID({ collection: 'gallery-images', id, depth: 0, disableErrors: true })
    : undefined
  const file = await readPhoto(image?.sizes?.share?.filename ?? image?.filename ?? '')
  if (!file) throw fieldRefusal('picture', 'The ad’s picture is gone. Choose another.')
  return file
}

export async function contentFor(req: PayloadRequest, campaign: Campaign): Promise<AdContent> {
  const { name, headlines, descriptions, callToAction, platform, picture } = designOf(campaign)
  return {
    ...{ key: campaign.id, name, headlines, descriptions, callToAction },
    landingUrl: landingLink(env().SITE_URL, campaign),
    picture: platform === 'facebook' ? await pictureOf(req, picture) : undefined,
  }
}

function firstLimits(draft: Campaign, terms: AccountTerms) {
  if (draft.endDate && draft.endDate < daysAt(terms).today)
    throw fieldRefusal('endDate', 'The end date has passed. Choose a later one.')
  const limits = limitsFor(draft, { spentCents: 0, peakCents: 0, hasRun: false }, terms)
  if (!limits) throw fieldRefusal('totalCents', 'The total budget must be at least 4.')
  return limits
}

async function planFor(req: PayloadRequest, campaign: Campaign, connected: Connected) {
  const design = designOf(campaign)
  if (connected.network.mode === 'live' && isLoopback(new URL(env().SITE_URL).hostname))
    throw new Refusal(
      409,
      'A real ad cannot lead to a site on this machine. Set SITE_URL to the public address.',
    )
  await requireNoFault(req.payload, campaign)
  return {
    ...design,
    picture: undefined,
    ...(await contentFor(req, campaign)),
    currency: connected.account.currency,
    countryCodes: design.locations.flatMap((name) => countryCode(name) ?? []),
    audienceIds: await listsAt(req, connected, design.audiences),
    advertiser: (await req.payload.findGlobal({ slug: 'site', depth: 0 })).name,
  }
}

/** Deletes whatever an unfinished creation has left at the network. */
export async function cleanUp(req: PayloadRequest, campaign: Campaign) {
  if (!campaign.resumeAt) return campaign
  await atCampaignNetwork(req, campaign, ({ network }) =>
    network.discardCampaign(campaign.id, partsOf(campaign)),
  )
  return changeCampaign(req, campaign.id, {
    parts: null,
    limits: null,
    resumeAt: null,
    failures: 0,
  })
}

/**
 * Creates a draft campaign at its network, paused. Call it inside `withCampaign`. The attempt is
 * stored first, so that the job can finish an interrupted creation. A refused creation is cleaned
 * up.
 */
export async function publish(req: PayloadRequest, draft: Campaign): Promise<Campaign> {
  if (draft.status !== 'draft') return draft
  requireComplete(designOf(draft))
  const { id } = draft
  const create = async (connected: Connected) => {
    const { network, account } = connected
    const plan = await planFor(req, draft, connected)
    const failures = (draft.failures ?? 0) + 1
    const place = { mode: network.mode, accountId: account.id, currency: account.currency }
    await changeCampaign(req, id, { ...place, failures, resumeAt: backOff(failures).toISOString() })
    const terms = await network.terms()
    const limits = firstLimits(draft, terms)
    const aimsAtClicks = plan.objective === 'conversions' && !terms.tracksConversions
    await changeCampaign(req, id, {
      aimsAtClicks,
      timeZone: terms.timeZone,
      limits: withSent(draft, limits, draft),
      lists: network.keepToLists ? plan.audienceIds : null,
    })
    return network.ensureCampaign(
      { ...plan, ...limits, objective: aimsAtClicks ? 'traffic' : plan.objective },
      partsOf(draft),
      async (parts) => void (await changeCampaign(req, id, { parts })),
    )
  }
  try {
    const parts = await (draft.resumeAt
      ? atCampaignNetwork(req, draft, create)
      : atNetwork(req.payload, draft.platform, create))
    const created = await changeCampaign(req, id, {
      status: 'paused',
      parts,
      resumeAt: null,
      failures: 0,
      error: null,
    })
    await audit(req, {
      action: 'create',
      summary: `The campaign “${draft.name}” at ${networkLabels[draft.platform]}`,
      record: id,
    })
    return created
  } catch (error) {
    const failed = await changeCampaign(req, id, { error: (error as Error).message })
    const isFinal = isAdError(error) ? error.outcome === 'refused' : error instanceof Refusal
    // If the cleanup fails too, the job gets the same refusal and cleans up then.
    if (isFinal) await cleanUp(req, failed).catch(() => undefined)
    throw error
  }
}
