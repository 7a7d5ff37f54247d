import { randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import { isConnected, showingAdErrors } from '@/features/marketing/ad-networks/connections'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { keyedHash } from '@/lib/base/keyed-hash'
import { withLock } from '@/lib/base/lock'
import { slugify } from '@/lib/base/slug'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { modelOf } from '@/lib/db/model'
import type { Campaign } from '@/payload-types'
import { adMode, type NetworkName } from '@/providers/ads'
import { faultFinder } from './checks'
import { designFrom, designOf, requireComplete } from './design'
import { cleanUp, publish } from './publish'
import { hasSpentTotal, type Design } from './rules'
import type { CampaignInput } from './schema'
import { createDraft, updateCampaign } from './store'
import { requireFresh, reviseCampaign, withCampaign } from './with-campaign'

/**
 * Finds an existing campaign with the same design. A reopened form has a new key, but the abandoned
 * form's request may have succeeded.
 */
async function findDuplicate({ payload }: PayloadRequest, design: Design, isNameUnique: boolean) {
  const { docs } = await payload.find({
    collection: 'campaigns',
    where: {
      platform: { equals: design.platform },
      or: [{ status: { equals: 'draft' } }, { mode: { equals: adMode(design.platform) ?? null } }],
    },
    depth: 0,
    pagination: false,
  })
  const plain = (name: string) => name.toLowerCase().replace(/\s+/g, ' ')
  const sameName = docs.filter(({ name }) => plain(name) === plain(design.name))
  const faultOf = await faultFinder(payload)
  const canRun = (other: Campaign) => !hasSpentTotal(other) && !faultOf(other)
  const duplicate = sameName.find(
    (other) => canRun(other) && isDeepStrictEqual(designOf(other), design),
  )
  if (duplicate || !isNameUnique || !sameName.length) return duplicate
  throw fieldRefusal(
    'name',
    `There already is a campaign “${design.name}”. Edit it in the list, or give this one another name.`,
    409,
  )
}

/** The campaign with this key or this design, or else a new draft. */
async function draftFor(req: PayloadRequest, design: Design, { key, uniqueName }: CampaignInput) {
  const campaigns = modelOf(req.payload, 'campaigns')
  const requestKey = key || keyedHash(req.payload, 'campaign', JSON.stringify(design))
  const known = await campaigns.exists({ $or: [{ requestKey }, { otherKeys: requestKey }] })
  if (known) return String(known._id)
  const twin = await findDuplicate(req, design, uniqueName)
  if (twin) {
    await updateCampaign(req.payload, twin.id, { $addToSet: { otherKeys: requestKey } })
    return twin.id
  }
  const tag = `${slugify(design.name).slice(0, 40) || 'campaign'}-${randomBytes(3).toString('hex')}`
  const mode = adMode(design.platform) ?? siteMode()
  return createDraft(req.payload, requestKey, { ...design, tag, mode })
}

/**
 * Saves a draft, and creates it at the network unless a draft was requested or there is no
 * connection.
 */
export async function saveCampaign(
  req: PayloadRequest,
  platform: NetworkName,
  input: CampaignInput,
) {
  const design = await designFrom(req.payload, platform, input)
  const staysDraft = input.draft || !(await isConnected(req.payload, platform))
  if (!staysDraft) requireComplete(design)
  const id = await withLock('new campaign', () => draftFor(req, design, input))
  const saved = withCampaign(req, id, async (stored) => {
    const isSame = isDeepStrictEqual(designOf(stored), design)
    if (!isSame && stored.status !== 'draft')
      throw new Refusal(
        409,
        'This campaign has already been created as it was first sent. You will find it in the list.',
      )
    if (!isSame) requireFresh(stored, input.revision)
    const draft = isSame
      ? stored
      : await reviseCampaign(req, await cleanUp(req, stored), { ...design, error: null })
    return staysDraft ? draft : publish(req, draft)
  })
  try {
    return await showingAdErrors(saved, { id })
  } catch (error) {
    // Return the revision of the draft just stored, so that the form can be sent again.
    const draft = await findOrRefuse(req, 'campaigns', id)
    if (error instanceof Refusal && isDeepStrictEqual(designOf(draft), design))
      error.details.revision = draft.revision ?? 0
    throw error
  }
}

export const deleteDraft = (req: PayloadRequest, id: unknown) =>
  withCampaign(req, id, async (campaign) => {
    if (campaign.status !== 'draft')
      throw new Refusal(409, 'Only a draft can be deleted. A campaign keeps its figures.')
    await cleanUp(req, campaign)
    await req.payload.delete({ collection: 'campaigns', id: campaign.id, req })
  })
