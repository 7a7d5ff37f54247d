import type { Payload } from 'payload'
import { DAY_MS, msAgo, now } from '@/lib/base/clock'
import { idOf } from '@/lib/cms/relation'
import { modelOf } from '@/lib/db/model'
import type { Audience, AudienceUpload } from '@/payload-types'
import { AdError, isAdError, type AdNetwork } from '@/providers/ads'
import { consentingContacts } from './contacts'
import { memberKey, members, type Member } from './members'
import { criteriaOf } from './queries'
import { MIN_CONTACTS } from './rules'

// Google drops a member after 540 days.
const RESEND_MS = 180 * DAY_MS

const SOME_STAY =
  'The network will not shrink this list, so it still holds people who no longer meet the criteria. All of them have advertising consent.'

export const changeUpload = (payload: Payload, id: string, changes: object) =>
  modelOf(payload, 'audience-uploads').updateOne({ _id: id }, changes)

/** The state of one sync of one list. */
type ListSync = {
  payload: Payload
  network: AdNetwork
  id: string
  remoteId: string
  addReceipts: string[]
  removeReceipts: string[]
  detail?: string | null
}

/** The people who should be on the list, keyed by the network's hash of their address. */
type Wanted = Map<string, Pick<Member, 'key' | 'hashed' | 'person'>>

async function store(sync: ListSync, changes: Partial<AudienceUpload>) {
  await changeUpload(sync.payload, sync.id, changes)
  Object.assign(sync, changes)
}

const memberFilter = ({ id }: ListSync, rows: { key: string }[]) => ({
  upload: id,
  key: { $in: rows.map(({ key }) => key) },
})

async function wantedMembers(payload: Payload, network: AdNetwork, audience: Audience | null) {
  const wanted: Wanted = new Map()
  if (!audience) return wanted
  const isLive = network.mode === 'live'
  for (const contact of await consentingContacts(payload, criteriaOf(audience), isLive)) {
    const hashed = network.hash(contact)
    const [key = ''] = hashed
    wanted.set(key, { key, hashed, person: memberKey(payload, contact.email) })
  }
  return wanted
}

/**
 * Checks that the list exists at the network before anyone is sent. That includes a repeated
 * upload, since the owner may have deleted the list there.
 */
async function ensureList(sync: ListSync, { name, description }: Audience) {
  const { payload, network, id } = sync
  if (await members(payload).findOne({ upload: id, sentAt: { $exists: true } })) return
  const remoteId = await network.ensureAudience(
    { key: id, name, description: description ?? '' },
    sync.remoteId,
  )
  if (remoteId === sync.remoteId) return
  await members(payload).deleteMany({ upload: id })
  await store(sync, { remoteId, addReceipts: [], removeReceipts: [] })
}

/** Deletes our rows for the people whom the network has removed. A failed removal is sent again. */
async function checkRemovals(sync: ListSync) {
  if (!sync.removeReceipts.length || sync.addReceipts.length) return
  const { status, detail } = await sync.network.uploadState(sync.remoteId, sync.removeReceipts)
  if (status === 'processing') return
  if (status === 'done') await members(sync.payload).deleteMany({ upload: sync.id, leaving: true })
  await forgetRemovals(sync)
  if (status !== 'done')
    throw new AdError('unknown', `Removing people from the list failed. ${detail ?? ''}`.trim())
}

async function forgetRemovals(sync: ListSync) {
  await members(sync.payload).updateMany(
    { upload: sync.id, leaving: true },
    { $unset: { leaving: 1 } },
  )
  await store(sync, { removeReceipts: [] })
}

/**
 * A network may process requests out of order, so a removal sent during an upload is sent again.
 */
async function checkAdditions(sync: ListSync) {
  if (!sync.addReceipts.length) return
  const { status, detail = null } = await sync.network.uploadState(sync.remoteId, sync.addReceipts)
  if (status === 'processing') return
  await forgetRemovals(sync)
  await store(sync, { status, detail, addReceipts: [] })
}

async function removeFromList(sync: ListSync, stays: (member: Member) => boolean) {
  await checkRemovals(sync)
  const list = members(sync.payload)
  const stored = await list.find({ upload: sync.id, leaving: { $ne: true } }).toArray()
  const toRemove = stored.filter((member) => !stays(member))
  if (!toRemove.length) return
  // Clear `sentAt` first: if the response is lost and one of them consents again, they must be
  // uploaded again.
  await list.updateMany(memberFilter(sync, toRemove), { $unset: { sentAt: 1 } })
  const hashes = toRemove.map(({ hashed }) => hashed)
  const receipts = await sync.network.removeMembers(sync.remoteId, hashes)
  await store(sync, { removeReceipts: [...sync.removeReceipts, ...receipts] })
  await list.updateMany(memberFilter(sync, toRemove), { $set: { leaving: true } })
}

async function addToList(sync: ListSync, wanted: Wanted) {
  if (wanted.size < MIN_CONTACTS) return
  const list = members(sync.payload)
  const fresh = { sentAt: { $gt: msAgo(RESEND_MS) } }
  const toAdd = new Map(wanted)
  for await (const { key } of list.find({ upload: sync.id, $or: [fresh, { leaving: true }] }))
    toAdd.delete(key)
  const rows = [...toAdd.values()]
  if (!rows.length) return
  await list.bulkWrite(
    rows.map(($set) => ({
      updateOne: { filter: { upload: sync.id, key: $set.key }, update: { $set }, upsert: true },
    })),
  )
  const hashes = rows.map(({ hashed }) => hashed)
  const receipts = await sync.network.addMembers(sync.remoteId, hashes)
  await store(sync, { addReceipts: [...sync.addReceipts, ...receipts], status: 'processing' })
  await list.updateMany(memberFilter(sync, rows), { $set: { sentAt: now() } })
}

/**
 * Returns the obstacle if the removal is permanently refused. Other errors are thrown, and retried
 * later.
 */
async function tryRemoving(sync: ListSync, stays: (member: Member) => boolean) {
  try {
    await removeFromList(sync, stays)
    return undefined
  } catch (error) {
    const obstacle = isAdError(error) && (await sync.network.explainRefusal?.(sync.remoteId, error))
    if (!obstacle) throw error
    return { obstacle, reason: error.message }
  }
}

async function hasConsent(payload: Payload) {
  const emails = await modelOf(payload, 'consents').distinct('email', { status: 'confirmed' })
  const people = new Set(emails.map((email) => memberKey(payload, String(email))))
  return ({ person }: Member) => people.has(person)
}

async function forgetList(sync: ListSync, why: string) {
  await members(sync.payload).deleteMany({ upload: sync.id })
  const detail = `${why} Ads that used it have stopped. You can upload it again.`
  await store(sync, { status: 'deleted', detail, remoteId: '', members: 0 })
  await store(sync, { addReceipts: [], removeReceipts: [] })
}

/**
 * Meta refuses a removal that would make a list too small. People who merely stopped matching the
 * criteria may then stay, but if someone without consent cannot be removed, the whole list is
 * deleted.
 */
async function removeLeavers(sync: ListSync, wanted: Wanted, audience: Audience | null) {
  let refusal = await tryRemoving(sync, ({ key }) => wanted.has(key))
  if (!refusal) return sync.detail === SOME_STAY ? store(sync, { detail: null }) : undefined
  if (refusal.obstacle === 'locked' && audience)
    refusal = await tryRemoving(sync, await hasConsent(sync.payload))
  if (!refusal) return store(sync, { detail: SOME_STAY })
  if (refusal.obstacle === 'gone') return forgetList(sync, 'The list was deleted at the network.')
  await sync.network.deleteAudience?.(sync.remoteId)
  const why = 'The list is deleted, because someone without consent could not be taken off it.'
  await forgetList(sync, `${why} ${refusal.reason}`)
}

async function updateMembers(sync: ListSync, audience: Audience | null) {
  const wanted = await wantedMembers(sync.payload, sync.network, audience)
  // Removals must go ahead even if the status of an earlier upload cannot be fetched.
  const [additionCheck] = await Promise.allSettled([checkAdditions(sync)])
  await removeLeavers(sync, wanted, audience)
  if (!sync.remoteId) return
  if (additionCheck.status === 'rejected') throw additionCheck.reason
  await addToList(sync, wanted)
  const sent = { upload: sync.id, sentAt: { $exists: true } }
  await store(sync, { members: await members(sync.payload).countDocuments(sent) })
}

/**
 * Makes the list at the network contain exactly the audience's consenting people. Returns whether
 * the network is still processing.
 */
export async function syncList(payload: Payload, network: AdNetwork, upload: AudienceUpload) {
  const { id } = upload
  const sync: ListSync = {
    payload,
    network,
    id,
    remoteId: upload.remoteId ?? '',
    addReceipts: upload.addReceipts ?? [],
    removeReceipts: upload.removeReceipts ?? [],
    detail: upload.detail,
  }
  const audience = await payload.findByID({
    collection: 'audiences',
    id: idOf(upload.audience),
    depth: 0,
    disableErrors: true,
  })
  if (audience && upload.status === 'processing') await ensureList(sync, audience)
  if (sync.remoteId) await updateMembers(sync, audience)
  if (!audience && !(await members(payload).findOne({ upload: id })))
    await modelOf(payload, 'audience-uploads').deleteOne({ _id: id })
  return sync.addReceipts.length + sync.removeReceipts.length > 0
}
