import type { Payload, PayloadRequest } from 'payload'
import { atNetwork, backOff, isConnected } from '@/features/marketing/ad-networks/connections'
import { networkLabels } from '@/features/marketing/ad-networks/labels'
import { audit } from '@/features/platform/audit/record'
import { HOUR_MS, inMs, MINUTE_MS, now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { withLock } from '@/lib/base/lock'
import { modelOf } from '@/lib/db/model'
import { adMode, isAdError, networkNames, type NetworkName } from '@/providers/ads'
import { consentingContacts } from './contacts'
import { syncList } from './sync-list'
import { markUnsent } from './members'
import { criteriaOf, findAudience } from './queries'
import { CONNECT_FIRST, MIN_CONTACTS, TOO_FEW } from './rules'
import { changeUpload, claimUpload, requestUpload } from './store'

/** A fingerprint that changes whenever any consent or audience changes, even by erasure. */
async function currentStamp(payload: Payload) {
  async function stampOf(slug: 'consents' | 'audiences', counted: object) {
    const { collection } = modelOf(payload, slug)
    const latest = await collection.findOne({}, { sort: { updatedAt: -1 } })
    return `${await collection.countDocuments(counted)} ${latest?.updatedAt?.getTime()}`
  }
  return `${await stampOf('consents', { status: 'confirmed' })} ${await stampOf('audiences', {})}`
}

/** Syncs one list, unless another process is doing so. A failure is stored and retried later. */
const syncUpload = (payload: Payload, id: string) =>
  withLock(`upload ${id}`, async () => {
    if (!(await claimUpload(payload, id))) return
    const upload = await payload.findByID({ collection: 'audience-uploads', id, depth: 0 })
    try {
      const stamp = await currentStamp(payload)
      const isBusy = await atNetwork(payload, upload.network, async ({ network, account }) => {
        if (account.id === upload.accountId) return syncList(payload, network, upload)
        throw new Refusal(
          409,
          `This list is in the ad account ${upload.accountId}, which is no longer the connected one.`,
        )
      })
      const soon = upload.mode === 'simulated' ? 2000 : 5 * MINUTE_MS
      const nextAt = inMs(isBusy ? soon : HOUR_MS)
      await changeUpload(payload, id, {
        stamp,
        nextAt,
        syncedAt: now(),
        failures: 0,
        error: null,
        busyUntil: null,
      })
    } catch (error) {
      const failures = (upload.failures ?? 0) + 1
      await changeUpload(payload, id, {
        failures,
        nextAt: backOff(failures),
        error: (error as Error).message,
        busyUntil: null,
      })
      throw error
    }
  })

/** Uploading an audience again reuses its list at the network, and sends everyone again. */
export async function uploadAudience(req: PayloadRequest, name: NetworkName, segmentId: string) {
  const { payload } = req
  const audience = await findAudience(payload, segmentId)
  const contacts = await consentingContacts(payload, criteriaOf(audience), adMode(name) === 'live')
  if (contacts.length < MIN_CONTACTS) throw new Refusal(409, TOO_FEW)
  if (name === 'google' && !(await isConnected(payload, name)))
    throw new Refusal(409, CONNECT_FIRST)

  const place = await atNetwork(payload, name, async ({ network, account }) => ({
    network: name,
    mode: network.mode,
    accountId: account.id,
  }))
  const id = await requestUpload(payload, audience.id, place)
  await markUnsent(payload, id)
  await audit(req, {
    action: 'upload',
    summary: `The audience “${audience.name}” to ${networkLabels[name]}`,
    record: audience.id,
  })
  await syncUpload(payload, id)
  return { name: audience.name, members: contacts.length }
}

/**
 * Syncs every uploaded list: at once after a consent or an audience changes, and otherwise hourly.
 */
export async function syncUploads(payload: Payload) {
  const uploads = modelOf(payload, 'audience-uploads')
  const $or = networkNames.map((network) => ({ network, mode: adMode(network) ?? null }))
  if (!(await uploads.exists({ $or }))) return
  const due = {
    $or: [
      { nextAt: { $lte: now() } },
      { failures: 0, stamp: { $ne: await currentStamp(payload) } },
    ],
  }
  for (const id of await uploads.distinct('_id', { $and: [{ $or }, due] })) {
    await syncUpload(payload, String(id)).catch((error: unknown) => {
      if (!isAdError(error) && !(error instanceof Refusal)) throw error
    })
  }
}
