import type { Payload } from 'payload'
import { keyedHash } from '@/lib/base/keyed-hash'
import type { HashedPerson } from '@/providers/ads'

/**
 * Someone who is, or may be, on a list at a network. It is written before they are sent and dropped
 * only once the network has removed them, so that they can be removed even after an erasure.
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
