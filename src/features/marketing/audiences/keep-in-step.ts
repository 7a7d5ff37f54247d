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
import { LEAST_CONTACTS } from './rules'
import { changeUpload, deleteUpload } from './store'

// Google drops a member after 540 days.
const RESEND_MS = 180 * DAY_MS

/** One pass over one list. */
type Pass = {
  payload: Payload
  network: AdNetwork
  id: string
  remoteId: string
  addReceipts: string[]
  removeReceipts: string[]
  cannotShrink?: boolean | null
}

/** By the network's hash of the address. */
type Wanted = Map<string, Pick<Member, 'key' | 'hashed' | 'person'>>

async function store(pass: Pass, changes: Update<'audience-uploads'>) {
  await changeUpload(pass.payload, pass.id, changes)
  Object.assign(pass, changes)
}

async function wantedIn(payload: Payload, network: AdNetwork, audience: Audience | null) {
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

/** Before anyone is sent, and when the owner uploads again, as after deleting the list at the network. */
async function findOrMakeList(pass: Pass, { name, description }: Audience) {
  const { payload, network, id } = pass
  if (await members(payload).findOne({ upload: id, sentAt: { $exists: true } })) return
  const remoteId = await network.ensureAudience(
    { key: id, name, description: description ?? '' },
    pass.remoteId,
  )
  if (remoteId === pass.remoteId) return
  await deleteMembers(payload, id)
  await store(pass, { remoteId, addReceipts: [], removeReceipts: [] })
}

/** Forgets those whom the network has removed. If it failed to, they are sent again. */
async function followRemovals(pass: Pass) {
  if (!pass.removeReceipts.length || pass.addReceipts.length) return
  const { status, detail } = await pass.network.uploadState(pass.remoteId, pass.removeReceipts)
  if (status === 'processing') return
  if (status === 'done') await deleteLeavers(pass.payload, pass.id)
  await forgetRemovals(pass)
  if (status !== 'done')
    throw new AdError('unknown', `Removing people from the list failed. ${detail ?? ''}`.trim())
}

async function forgetRemovals(pass: Pass) {
  await unmarkLeaving(pass.payload, pass.id)
  await store(pass, { removeReceipts: [] })
}

/** A network need not work in order, so a removal that was sent during an upload is sent again. */
async function followAdditions(pass: Pass) {
  if (!pass.addReceipts.length) return
  const { status, detail = null } = await pass.network.uploadState(pass.remoteId, pass.addReceipts)
  if (status === 'processing') return
  await forgetRemovals(pass)
  await store(pass, { status, detail, addReceipts: [] })
}

async function takeOff(pass: Pass, stays: (member: Member) => boolean) {
  await followRemovals(pass)
  const list = members(pass.payload)
  const stored = await list.find({ upload: pass.id, leaving: { $ne: true } }).toArray()
  const going = stored.filter((member) => !stays(member))
  if (!going.length) return
  // Should the answer be lost and one of them consent again, they have to be sent again.
  await markUnsent(pass.payload, pass.id, going)
  const hashes = going.map(({ hashed }) => hashed)
  const receipts = await pass.network.removeMembers(pass.remoteId, hashes)
  await store(pass, { removeReceipts: [...pass.removeReceipts, ...receipts] })
  await markLeaving(pass.payload, pass.id, going)
}

async function putOn(pass: Pass, wanted: Wanted) {
  if (wanted.size < LEAST_CONTACTS) return
  const list = members(pass.payload)
  const fresh = { sentAt: { $gt: msAgo(RESEND_MS) } }
  const coming = new Map(wanted)
  for await (const { key } of list.find({ upload: pass.id, $or: [fresh, { leaving: true }] }))
    coming.delete(key)
  const rows = [...coming.values()]
  if (!rows.length) return
  await saveMembers(pass.payload, pass.id, rows)
  const hashes = rows.map(({ hashed }) => hashed)
  const receipts = await pass.network.addMembers(pass.remoteId, hashes)
  await store(pass, { addReceipts: [...pass.addReceipts, ...receipts], status: 'processing' })
  await markSent(pass.payload, pass.id, rows)
}

/** Gives what stands in the way for good, if anything. Any other failure is thrown, and tried again. */
async function tryTakingOff(pass: Pass, stays: (member: Member) => boolean) {
  try {
    await takeOff(pass, stays)
    return undefined
  } catch (error) {
    const obstacle = isAdError(error) && (await pass.network.explainRefusal?.(pass.remoteId, error))
    if (!obstacle) throw error
    return { obstacle, reason: error.message }
  }
}

async function hasConsent(payload: Payload) {
  const emails = await modelOf(payload, 'consents').distinct('email', { status: 'confirmed' })
  const people = new Set(emails.map((email) => memberKey(payload, email)))
  return ({ person }: Member) => people.has(person)
}

async function forgetList(pass: Pass, why: string) {
  await deleteMembers(pass.payload, pass.id)
  const detail = `${why} Ads that used it have stopped. You can upload it again.`
  await store(pass, { status: 'deleted', detail, cannotShrink: false, remoteId: '', members: 0 })
  await store(pass, { addReceipts: [], removeReceipts: [] })
}

/** Meta takes nobody off a list that would become too small. Only consent outweighs the list. */
async function removeLeavers(pass: Pass, wanted: Wanted, audience: Audience | null) {
  let refusal = await tryTakingOff(pass, ({ key }) => wanted.has(key))
  if (!refusal) return pass.cannotShrink ? store(pass, { cannotShrink: false }) : undefined
  if (refusal.obstacle === 'locked' && audience)
    refusal = await tryTakingOff(pass, await hasConsent(pass.payload))
  if (!refusal) return store(pass, { cannotShrink: true })
  if (refusal.obstacle === 'gone') return forgetList(pass, 'The list was deleted at the network.')
  await pass.network.deleteAudience?.(pass.remoteId)
  const why = 'The list is deleted, because someone without consent could not be taken off it.'
  await forgetList(pass, `${why} ${refusal.reason}`)
}

async function correct(pass: Pass, audience: Audience | null) {
  const wanted = await wantedIn(pass.payload, pass.network, audience)
  // Not knowing how an upload went must not keep anyone on the list.
  const [followed] = await Promise.allSettled([followAdditions(pass)])
  await removeLeavers(pass, wanted, audience)
  if (!pass.remoteId) return
  if (followed.status === 'rejected') throw followed.reason
  await putOn(pass, wanted)
  const sent = { upload: pass.id, sentAt: { $exists: true } }
  await store(pass, { members: await members(pass.payload).countDocuments(sent) })
}

/**
 * Makes the list at the network hold the audience's consenting people and nobody else. Gives
 * whether the network is still at work.
 */
export async function keepInStep(payload: Payload, network: AdNetwork, upload: AudienceUpload) {
  const { id } = upload
  const pass: Pass = {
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
  if (audience && upload.status === 'processing') await findOrMakeList(pass, audience)
  if (pass.remoteId) await correct(pass, audience)
  if (!audience && !(await members(payload).findOne({ upload: id })))
    await deleteUpload(payload, id)
  return pass.addReceipts.length + pass.removeReceipts.length > 0
}
