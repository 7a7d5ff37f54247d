import type { mongo } from 'mongoose'
import type { Payload } from 'payload'
import { now } from '@/lib/base/clock'
import { env } from '@/lib/env'
import { adMode, type AdAccount, type NetworkName } from '@/providers/ads'
import { sha256 } from '@/providers/ads/conventions'

/** Kept outside Payload's collections, so that no route can ever give out a token. */
export type Connection = {
  _id: string
  /** Google's refresh token, encrypted. Meta's token is a setting, and is never stored. */
  token?: string
  account?: AdAccount
  /** Why the network no longer accepts the token. */
  signedOut?: string
  states?: SignInState[]
  syncedAt?: Date
  nextSyncAt?: Date
  syncError?: string
  conversionError?: string
  failures?: number
}

/** The hash of an OAuth `state`, and when it runs out. */
type SignInState = { hash: string; until: Date }

type Change = mongo.UpdateFilter<Connection>

const connections = (payload: Payload) =>
  payload.db.connection.collection<Connection>('ad-connections')

/**
 * Simulators and real networks get different keys, and so does each account. A new Meta token also
 * gets a new key.
 */
export function connectionKey(name: NetworkName) {
  const { GOOGLE_ADS_CUSTOMER_ID, META_AD_ACCOUNT_ID, META_ACCESS_TOKEN = '' } = env()
  const account =
    name === 'google'
      ? GOOGLE_ADS_CUSTOMER_ID
      : `${META_AD_ACCOUNT_ID} ${sha256(META_ACCESS_TOKEN).slice(0, 8)}`
  return { _id: `${name} ${adMode(name)} ${account}` }
}

export const findConnection = (payload: Payload, name: NetworkName) =>
  connections(payload).findOne(connectionKey(name))

/** Does nothing if the network has been disconnected meanwhile. */
export async function changeConnection(payload: Payload, name: NetworkName, change: Change) {
  await connections(payload).updateOne(connectionKey(name), change)
}

export async function changeOrCreateConnection(
  payload: Payload,
  name: NetworkName,
  change: Change,
) {
  await connections(payload).updateOne(connectionKey(name), change, { upsert: true })
}

/**
 * Does nothing if the token has been replaced since `read`, because the change is about the old
 * token.
 */
export async function changeIfSameToken(
  payload: Payload,
  name: NetworkName,
  read: Connection | null,
  change: Change,
) {
  if (!read) return changeOrCreateConnection(payload, name, change)
  await connections(payload).updateOne(
    { _id: read._id, token: read.token ?? { $exists: false } },
    change,
  )
}

/** Replaces all OAuth states with `next`. Returns false if no unexpired state has this hash. */
export async function consumeState(payload: Payload, hash: string, next: SignInState) {
  const { modifiedCount } = await connections(payload).updateOne(
    { ...connectionKey('google'), states: { $elemMatch: { hash, until: { $gt: now() } } } },
    { $set: { states: [next] } },
  )
  return modifiedCount > 0
}

/** Claims a sync that is due. Returns true to only one process. */
export async function claimSync(payload: Payload, name: NetworkName, nextSyncAt: Date) {
  const due = { ...connectionKey(name), nextSyncAt: { $not: { $gt: now() } } }
  return (await connections(payload).updateOne(due, { $set: { nextSyncAt } })).matchedCount > 0
}

export async function deleteConnection(payload: Payload, name: NetworkName) {
  await connections(payload).deleteOne(connectionKey(name))
}
