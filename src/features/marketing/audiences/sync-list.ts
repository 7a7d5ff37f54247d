import type { Payload } from 'payload'
import { DAY_MS, msAgo } from '@/lib/base/clock'
import { idOf } from '@/lib/cms/relation'
import { modelOf, type Update } from '@/lib/db/model'
import type { Audience, AudienceUpload } from '@/payload-types'
import { AdError, isAdError, type AdNetwork } from '@/providers/ads'
import { consentingContacts } from './contacts'
import {
  deleteLeavers,
  deleteMembers,
  markLeaving,
  markSent,
  markUnsent,
  memberKey,
  members,
  saveMembers,
  unmarkLeaving,
  type Member,
} from './members'
import { criteriaOf } from './queries'
import { MIN_CONTACTS } from './rules'
import { changeUpload, deleteUpload } from './store'

// Google drops a member after 540 days.
const RESEND_MS = 180 * DAY_MS

/** The state of one sync of one list. */
type ListSync = {
  payload: Payload
  network: AdNetwork
  id: string
  remoteId: string
  addReceipts: string[]
  removeReceipts: string[]
  cannotShrink?: boolean | null
}

/** The people who should be on the list, keyed by the network's hash of their address. */
type Wanted = Map<string, Pick<Member, 'key' | 'hashed' | 'person'>>

async function store(sync: ListSync, changes: Update<'audience-uploads'>) {
  await changeUpload(sync.payload, sync.id, changes)
  Object.assign(sync, changes)
}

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
  await deleteMembers(payload, id)
  await store(sync, { remoteId, addReceipts: [], removeReceipts: [] })
}

/** Deletes our rows for the people whom the network has removed. A failed removal is sent again. */
async function checkRemovals(sync: ListSync) {
  if (!sync.removeReceipts.length || sync.addReceipts.length) return
  const { status, detail } = await sync.network.uploadState(sync.remoteId, sync.removeReceipts)
  if (status === 'processing') return
  if (status === 'done') await deleteLeavers(sync.payload, sync.id)
  await forgetRemovals(sync)
  if (status !== 'done')
    throw new AdError('unknown', `Removing people from the list failed. ${detail ?? ''}`.trim())
}

async function forgetRemovals(sync: ListSync) {
  await unmarkLeaving(sync.payload, sync.id)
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
  const going = stored.filter((member) => !stays(member))
  if (!going.length) return
  // Marked first, so that if the response is lost and one of them consents again, they are uploaded
  // again.
  await markUnsent(sync.payload, sync.id, going)
  const hashes = going.map(({ hashed }) => hashed)
  const receipts = await sync.network.removeMembers(sync.remoteId, hashes)
  await store(sync, { removeReceipts: [...sync.removeReceipts, ...receipts] })
  await markLeaving(sync.payload, sync.id, going)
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
  await saveMembers(sync.payload, sync.id, rows)
  const hashes = rows.map(({ hashed }) => hashed)
  const receipts = await sync.network.addMembers(sync.remoteId, hashes)
  await store(sync, { addReceipts: [...sync.addReceipts, ...receipts], status: 'processing' })
  await markSent(sync.payload, sync.id, rows)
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
  const people = new Set(emails.map((email) => memberKey(payload, email)))
  return ({ person }: Member) => people.has(person)
}

async function forgetList(sync: ListSync, why: string) {
  await deleteMembers(sync.payload, sync.id)
  const detail = `${why} Ads that used it have stopped. You can upload it again.`
  await store(sync, { status: 'deleted', detail, cannotShrink: false, remoteId: '', members: 0 })
  await store(sync, { addReceipts: [], removeReceipts: [] })
}

/**
 * Meta refuses a removal that would make a list too small. We then give up the list only if someone
 * on it no longer consents.
 */
async function removeLeavers(sync: ListSync, wanted: Wanted, audience: Audience | null) {
  let refusal = await tryRemoving(sync, ({ key }) => wanted.has(key))
  if (!refusal) return sync.cannotShrink ? store(sync, { cannotShrink: false }) : undefined
  if (refusal.obstacle === 'locked' && audience)
    refusal = await tryRemoving(sync, await hasConsent(sync.payload))
  if (!refusal) return store(sync, { cannotShrink: true })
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
    cannotShrink: upload.cannotShrink,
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
    await deleteUpload(payload, id)
  return sync.addReceipts.length + sync.removeReceipts.length > 0
}
