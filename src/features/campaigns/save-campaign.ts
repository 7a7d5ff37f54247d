import { randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import { isConnected, toOwner } from '@/features/ad-networks/connections'
import { now } from '@/lib/clock'
import { Refusal } from '@/lib/errors'
import { keyedHash } from '@/lib/keyed-hash'
import { modelOf } from '@/lib/model'
import { slugify } from '@/lib/slug'
import { adMode, type NetworkName } from '@/providers/ads'
import { siteMode } from '@/providers/payments/trade-mode'
import { designFrom, designOf, requireComplete } from './design'
import { cleanUp, publish } from './publish'
import type { Design } from './rules'
import type { CampaignInput } from './schema'
import { changeCampaign, withCampaign } from './with-campaign'

/** The draft with this key, which is made if there is none. Without a key, the same design is the same campaign. */
async function draftFor({ payload }: PayloadRequest, design: Design, key: string) {
  const requestKey = key || keyedHash(payload, 'campaign', JSON.stringify(design))
  const tag = `${slugify(design.name).slice(0, 40) || 'campaign'}-${randomBytes(3).toString('hex')}`
  const $setOnInsert = {
    ...design,
    tag,
    status: 'draft',
    mode: adMode(design.platform) ?? siteMode(),
    createdAt: now(),
  }
  const draft = await modelOf(payload, 'campaigns')
    .findOneAndUpdate({ requestKey }, { $setOnInsert }, { upsert: true, new: true })
    .lean()
  return String(draft?._id)
}

/** Stores a draft and, unless it is to stay one or there is no connection, creates it at the network. */
export async function saveCampaign(
  req: PayloadRequest,
  platform: NetworkName,
  input: CampaignInput,
) {
  const design = await designFrom(req.payload, platform, input)
  const staysDraft = input.draft || !(await isConnected(req.payload, platform))
  if (!staysDraft) requireComplete(design)
  const id = await draftFor(req, design, input.key)
  const saved = withCampaign(req, id, async (stored) => {
    const isSame = isDeepStrictEqual(designOf(stored), design)
    if (!isSame && stored.status !== 'draft')
      throw new Refusal(
        409,
        'This campaign has already been created as it was first sent. You will find it in the list.',
      )
    const draft = isSame
      ? stored
      : await changeCampaign(req, (await cleanUp(req, stored)).id, { ...design, error: null })
    return staysDraft ? draft : publish(req, draft)
  })
  return toOwner(saved, { id })
}

export const deleteDraft = (req: PayloadRequest, id: unknown) =>
  withCampaign(req, id, async (campaign) => {
    if (campaign.status !== 'draft')
      throw new Refusal(409, 'Only a draft can be deleted. A campaign keeps its figures.')
    await cleanUp(req, campaign)
    await req.payload.delete({ collection: 'campaigns', id: campaign.id, req })
  })
