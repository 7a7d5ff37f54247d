import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import {
  atNetwork,
  backOff,
  connectionKey,
  connections,
  isConnected,
  type Connected,
} from '@/features/ad-networks/connections'
import { inMs, MINUTE_MS, now } from '@/lib/clock'
import { Refusal } from '@/lib/errors'
import { modelOf } from '@/lib/model'
import { isAdError, networkNames, type NetworkName } from '@/providers/ads'
import { publish } from './publish'
import { reportConversions } from './report-conversions'
import { SYNC_MINUTES } from './rules'
import { hasSpentTotal, toggle } from './toggle'
import { changeCampaign, partsOf, withCampaign } from './with-campaign'

const REMOVED = 'It has been removed at the network.'
const nextSync = () => inMs(SYNC_MINUTES * MINUTE_MS)

async function fetchFigures(req: PayloadRequest, { network, account }: Connected) {
  const { docs } = await req.payload.find({
    collection: 'campaigns',
    where: {
      platform: { equals: network.name },
      mode: { equals: network.mode },
      accountId: { equals: account.id },
      status: { not_equals: 'draft' },
    },
    depth: 0,
    pagination: false,
  })
  const asked = now()
  const found = docs.length
    ? await network.figures(
        docs.flatMap((campaign) => partsOf(campaign).campaign ?? []),
        account.currency,
      )
    : []
  const failures: unknown[] = []
  for (const campaign of docs) {
    const figures = found.find(({ campaignId }) => campaignId === partsOf(campaign).campaign)
    if (!figures) continue
    const { campaignId, status, ...totals } = figures
    // It may have been started or paused at the network itself. A click here since we asked is newer.
    await modelOf(req.payload, 'campaigns').updateOne(
      { _id: campaign.id, statusAt: { $not: { $gt: asked } } },
      status === 'removed' ? { status: 'paused', error: REMOVED } : { status },
    )
    const current = await changeCampaign(req, campaign.id, {
      ...totals,
      figuresAt: asked.toISOString(),
    })
    if (current.status === 'active' && hasSpentTotal(current))
      await toggle(req, campaign.id, 'paused').catch((error: unknown) => failures.push(error))
  }
  if (failures.length) throw failures[0]
}

/** Fetches figures, pauses what has spent its total, and reports conversions. */
export async function syncNetwork(payload: Payload, name: NetworkName) {
  const [req, key] = [await createLocalReq({}, payload), connectionKey(name)]
  try {
    await atNetwork(payload, name, async (connected) => {
      await fetchFigures(req, connected)
      await connections(payload).updateOne(key, { $set: { syncedAt: now(), failures: 0 } })
      await reportConversions(payload, connected.network)
    })
    await connections(payload).updateOne(key, {
      $set: { nextSyncAt: nextSync() },
      $unset: { syncError: 1 },
    })
  } catch (error) {
    const failures = ((await connections(payload).findOne(key))?.failures ?? 0) + 1
    // Refused conversions must not have the figures fetched again at once, and for ever.
    const nextSyncAt =
      isAdError(error) && error.outcome === 'refused' ? nextSync() : backOff(failures)
    await connections(payload).updateOne(key, {
      $set: { failures, nextSyncAt, syncError: (error as Error).message },
    })
    throw error
  }
}

/** These are stored where the owner sees them. */
function unlessShown(error: unknown) {
  if (!isAdError(error) && !(error instanceof Refusal)) throw error
}

export async function syncCampaigns(payload: Payload) {
  for (const name of networkNames) {
    if (!(await isConnected(payload, name))) continue
    const key = connectionKey(name)
    if (name === 'facebook')
      await connections(payload).updateOne(key, { $setOnInsert: key }, { upsert: true })
    const due = { ...key, nextSyncAt: { $not: { $gt: now() } } }
    if (
      (await connections(payload).updateOne(due, { $set: { nextSyncAt: nextSync() } })).matchedCount
    )
      await syncNetwork(payload, name).catch(unlessShown)

    const campaigns = modelOf(payload, 'campaigns')
    const unfinished = { platform: name, status: 'draft', resumeAt: { $lte: now() } }
    for (const _id of await campaigns.distinct('_id', unfinished)) {
      const req = await createLocalReq({}, payload)
      if (
        !(await campaigns.updateOne({ ...unfinished, _id }, { resumeAt: nextSync() })).matchedCount
      )
        continue
      await withCampaign(
        req,
        String(_id),
        async (draft) => draft.resumeAt && publish(req, draft),
      ).catch(unlessShown)
    }
  }
}
