import type { Payload } from 'payload'
import { now } from '@/lib/base/clock'
import { keyedHash } from '@/lib/base/keyed-hash'
import type { HashedPerson } from '@/providers/ads'

/**
 * Someone who is, or may be, on a list at a network. The row is written before the upload and
 * deleted only after the network has removed the person, so that removal still works after an
 * erasure.
 */
export type Member = {
  upload: string
  /** The network's hash of the address. */
  key: string
  person: string
  hashed: HashedPerson
  sentAt?: Date
  leaving?: boolean
}

export const members = (payload: Payload) =>
  payload.db.connection.collection<Member>('audience-members')

export const memberKey = (payload: Payload, email: string) =>
  keyedHash(payload, 'audience member', email)

type Keyed = Pick<Member, 'key'>

const these = (upload: string, rows: Keyed[]) => ({
  upload,
  key: { $in: rows.map(({ key }) => key) },
})

export async function saveMembers(
  payload: Payload,
  upload: string,
  rows: Omit<Member, 'upload'>[],
) {
  await members(payload).bulkWrite(
    rows.map(($set) => ({
      updateOne: { filter: { upload, key: $set.key }, update: { $set }, upsert: true },
    })),
  )
}

export async function markSent(payload: Payload, upload: string, rows: Keyed[]) {
  await members(payload).updateMany(these(upload, rows), { $set: { sentAt: now() } })
}

/** Without `rows`, everyone on the list. */
export async function markUnsent(payload: Payload, upload: string, rows?: Keyed[]) {
  await members(payload).updateMany(rows ? these(upload, rows) : { upload }, {
    $unset: { sentAt: 1 },
  })
}

export async function markLeaving(payload: Payload, upload: string, rows: Keyed[]) {
  await members(payload).updateMany(these(upload, rows), { $set: { leaving: true } })
}

export async function unmarkLeaving(payload: Payload, upload: string) {
  await members(payload).updateMany({ upload, leaving: true }, { $unset: { leaving: 1 } })
}

export async function deleteLeavers(payload: Payload, upload: string) {
  await members(payload).deleteMany({ upload, leaving: true })
}

export async function deleteMembers(payload: Payload, upload: string) {
  await members(payload).deleteMany({ upload })
}
