import type { Payload } from 'payload'
import { now } from '@/lib/clock'
import { modelOf } from '@/lib/model'
import { idOf } from '@/lib/relation'
import type { AudienceUpload } from '@/payload-types'
import { AdError, type AdNetwork } from '@/providers/ads'
import { consentingContacts } from './contacts'
import { memberKey, members } from './members'
import { criteriaOf } from './queries'
import { LEAST_CONTACTS } from './rules'

// Google drops a member after 540 days.
const RESEND_MS = 180 * 86_400_000

export const changeUpload = (payload: Payload, id: string, changes: object) =>
  modelOf(payload, 'audience-uploads').updateOne({ _id: id }, changes)

/** Forgets those whom the network has removed. If it failed to, they are sent again. */
async function followRemovals(
  payload: Payload,
  network: AdNetwork,
  { id, remoteId, removeReceipts }: AudienceUpload,
) {
  if (!remoteId || !removeReceipts?.length) return []
  const { status, detail } = await network.uploadState(remoteId, removeReceipts)
  if (status === 'processing') return removeReceipts
  const leaving = { upload: id, leaving: true }
  if (status === 'done') await members(payload).deleteMany(leaving)
  else await members(payload).updateMany(leaving, { $unset: { leaving: 1 } })
  await changeUpload(payload, id, { removeReceipts: [] })
  if (status !== 'done')
    throw new AdError(
      'unknown',
      `Removing people from the list failed, and is tried again. ${detail ?? ''}`.trim(),
    )
  return []
}

/** Makes the list at the network hold the audience's consenting people and nobody else. Gives whether the network is still at work. */
export async function keepInStep(payload: Payload, network: AdNetwork, upload: AudienceUpload) {
  const { id } = upload
  const audience = await payload.findByID({
    collection: 'audiences',
    id: idOf(upload.audience),
    depth: 0,
    disableErrors: true,
  })
  const remoteId =
    upload.remoteId ??
    (audience &&
      (await network.ensureAudience({
        key: id,
        name: audience.name,
        description: audience.description ?? '',
      })))
  if (remoteId && !upload.remoteId) await changeUpload(payload, id, { remoteId })
  let removeReceipts = await followRemovals(payload, network, upload)

  const contacts = audience
    ? await consentingContacts(payload, criteriaOf(audience), network.mode === 'live')
    : []
  const wanted = new Map(
    contacts.map((contact) => {
      const hashed = network.hash(contact)
      return [hashed[0] ?? '', { hashed, person: memberKey(payload, contact.email) }]
    }),
  )
  const stored = await members(payload).find({ upload: id }).toArray()
  if (!remoteId || (!audience && !stored.length)) {
    await modelOf(payload, 'audience-uploads').deleteOne({ _id: id })
    return false
  }
  const these = (rows: { key: string }[]) => ({
    upload: id,
    key: { $in: rows.map(({ key }) => key) },
  })

  const going = stored.filter(({ key, leaving }) => !wanted.has(key) && !leaving)
  if (going.length) {
    // Should the answer be lost and one of them consent again, they have to be sent again.
    await members(payload).updateMany(these(going), { $unset: { sentAt: 1 } })
    removeReceipts = [
      ...removeReceipts,
      ...(await network.removeMembers(
        remoteId,
        going.map(({ hashed }) => hashed),
      )),
    ]
    await changeUpload(payload, id, { removeReceipts })
    await members(payload).updateMany(these(going), { $set: { leaving: true } })
  }

  const isSettled = ({ sentAt, leaving }: (typeof stored)[number]) =>
    leaving || (sentAt && now().getTime() - sentAt.getTime() < RESEND_MS)
  const settled = new Set(stored.filter(isSettled).map(({ key }) => key))
  const coming =
    wanted.size < LEAST_CONTACTS
      ? []
      : [...wanted]
          .filter(([key]) => !settled.has(key))
          .map(([key, member]) => ({ key, ...member }))
  let addReceipts = upload.addReceipts ?? []
  if (coming.length) {
    await members(payload).bulkWrite(
      coming.map(($set) => ({
        updateOne: { filter: { upload: id, key: $set.key }, update: { $set }, upsert: true },
      })),
    )
    addReceipts = [
      ...addReceipts,
      ...(await network.addMembers(
        remoteId,
        coming.map(({ hashed }) => hashed),
      )),
    ]
    await changeUpload(payload, id, { addReceipts, status: 'processing' })
    await members(payload).updateMany(these(coming), { $set: { sentAt: now() } })
  }

  await changeUpload(payload, id, {
    members: await members(payload).countDocuments({
      upload: id,
      leaving: { $ne: true },
      sentAt: { $exists: true },
    }),
  })
  const state = addReceipts.length ? await network.uploadState(remoteId, addReceipts) : undefined
  if (state && state.status !== 'processing')
    await changeUpload(payload, id, {
      status: state.status,
      detail: state.detail ?? null,
      addReceipts: [],
    })
  return state?.status === 'processing' || removeReceipts.length > 0
}
