import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import {
  atNetwork,
  backOff,
  isConnected,
  type Connected,
} from '@/features/marketing/ad-networks/connections'
import {
  changeConnection,
  changeOrCreateConnection,
  claimSync,
  connectionKey,
  findConnection,
} from '@/features/marketing/ad-networks/store'
import { inMs, MINUTE_MS, now } from '@/lib/base/clock'
import { isAdError, networkNames, type NetworkName } from '@/providers/ads'
import { fetchFigures } from './figures'
import { publish } from './publish'
import { reportConversions } from './report-conversions'
import { SYNC_MINUTES } from './rules'
import { claimUnfinishedDraft, unfinishedDrafts } from './store'
import { checkCampaign, rethrowUnexpected, watchCampaigns } from './watch'
import { withCampaign } from './with-campaign'

const nextSync = () => inMs(SYNC_MINUTES * MINUTE_MS)

async function updateCampaigns(req: PayloadRequest, connected: Connected) {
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
    await checkCampaign(req, id, connected, terms).catch((error: unknown) => failures.push(error))
  if (failures.length) throw failures[0]
}

/** Fetches figures, checks each campaign, and reports conversions. */
export async function syncNetwork(payload: Payload, name: NetworkName) {
  const req = await createLocalReq({}, payload)
  try {
    await atNetwork(payload, name, async (connected) => {
      await updateCampaigns(req, connected)
      await changeConnection(payload, name, { $set: { syncedAt: now(), failures: 0 } })
      await reportConversions(payload, connected.network)
    })
    await changeConnection(payload, name, {
      $set: { nextSyncAt: nextSync() },
      $unset: { syncError: 1 },
    })
  } catch (error) {
    const failures = ((await findConnection(payload, name))?.failures ?? 0) + 1
    // After a refusal, wait the normal interval. Otherwise refused conversions would cause endless
    // quick refetches of the figures.
    const nextSyncAt =
      isAdError(error) && error.outcome === 'refused' ? nextSync() : backOff(failures)
    await changeConnection(payload, name, {
      $set: { failures, nextSyncAt, syncError: (error as Error).message },
    })
    throw error
  }
}

export async function syncCampaigns(payload: Payload) {
  for (const name of networkNames) {
    if (!(await isConnected(payload, name))) continue
    await watchCampaigns(payload, name)
    if (name === 'facebook')
      await changeOrCreateConnection(payload, name, { $setOnInsert: connectionKey(name) })
    if (await claimSync(payload, name, nextSync()))
      await syncNetwork(payload, name).catch(rethrowUnexpected)

    for (const id of await unfinishedDrafts(payload, name)) {
      if (!(await claimUnfinishedDraft(payload, id, nextSync()))) continue
      const req = await createLocalReq({}, payload)
      await withCampaign(req, id, async (draft) => draft.resumeAt && publish(req, draft)).catch(
        rethrowUnexpected,
      )
    }
  }
}
