import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import {
  atNetwork,
  backOff,
  connectionKey,
  connections,
  isConnected,
  type Connected,
} from '@/features/marketing/ad-networks/connections'
import { inMs, MINUTE_MS, now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { isAdError, networkNames, type NetworkName } from '@/providers/ads'
import { fetchFigures } from './figures'
import { publish } from './publish'
import { reportConversions } from './report-conversions'
import { SYNC_MINUTES } from './rules'
import { lookAfter, unlessShown, watchCampaigns } from './watch'
import { withCampaign } from './with-campaign'

const nextSync = () => inMs(SYNC_MINUTES * MINUTE_MS)

async function followCampaigns(req: PayloadRequest, connected: Connected) {
  const { network, account } = connected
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
  if (!docs.length) return
  const campaigns = await fetchFigures(req, connected, docs)
  const terms = await network.terms()
  const failures: unknown[] = []
  for (const { id } of campaigns)
    await lookAfter(req, id, connected, terms).catch((error: unknown) => failures.push(error))
  if (failures.length) throw failures[0]
}

/** Fetches figures, looks after each campaign, and reports conversions. */
export async function syncNetwork(payload: Payload, name: NetworkName) {
  const [req, key] = [await createLocalReq({}, payload), connectionKey(name)]
  try {
    await atNetwork(payload, name, async (connected) => {
      await followCampaigns(req, connected)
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

export async function syncCampaigns(payload: Payload) {
  for (const name of networkNames) {
    if (!(await isConnected(payload, name))) continue
    await watchCampaigns(payload, name)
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
