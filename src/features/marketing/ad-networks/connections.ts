import type { Payload } from 'payload'
import { HOUR_MS, inMs, now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { unseal } from '@/lib/base/seal'
import {
  AdError,
  adMode,
  googleNetwork,
  isAdError,
  metaNetwork,
  type AdAccount,
  type AdNetwork,
  type NetworkName,
} from '@/providers/ads'
import { networkLabels, networkSettings } from './labels'
import { findConnection, changeIfSameToken, type Connection } from './store'

export const TOKEN_PURPOSE = 'google refresh token'

export type Connected = { network: AdNetwork; account: AdAccount }

function networkOf(payload: Payload, name: NetworkName, stored: Connection | null) {
  if (name === 'facebook') return metaNetwork()
  const token = adMode(name) && unseal<string>(payload, TOKEN_PURPOSE, stored?.token)
  return token ? googleNetwork(token) : undefined
}

export async function ownAccount(network: AdNetwork) {
  const [account] = await network.accounts()
  if (!account) throw new AdError('refused', `${networkLabels[network.name]} shows no ad account.`)
  return account
}

export const isConnected = async (payload: Payload, name: NetworkName) =>
  Boolean(networkOf(payload, name, await findConnection(payload, name)))

/** Runs `work` with a connection to the network, and records whether the token still works. */
export async function atNetwork<T>(
  payload: Payload,
  name: NetworkName,
  work: (connected: Connected) => Promise<T>,
): Promise<T> {
  const stored = await findConnection(payload, name)
  const network = networkOf(payload, name, stored)
  if (!network) {
    const remedy = adMode(name)
      ? 'Connect Google Ads first, under Marketing → Advertising.'
      : `Set ${networkSettings[name]}, and restart the site.`
    throw new Refusal(409, `${networkLabels[name]} is not connected. ${remedy}`)
  }

  try {
    const account = (!stored?.signedOut && stored?.account) || (await ownAccount(network))
    if (account !== stored?.account)
      await changeIfSameToken(payload, name, stored, {
        $set: { account },
        $unset: { signedOut: 1 },
      })
    return await work({ network, account })
  } catch (error) {
    if (isAdError(error) && error.outcome === 'signed-out')
      await changeIfSameToken(payload, name, stored, { $set: { signedOut: error.message } })
    throw error
  }
}

/** Turns an ad network's error into a refusal that shows the owner the network's message. */
export async function showingAdErrors<T>(
  work: Promise<T>,
  details: Record<string, unknown> = {},
): Promise<T> {
  try {
    return await work
  } catch (error) {
    if (!isAdError(error)) throw error
    const status = { refused: 422, 'signed-out': 409, throttled: 429, unknown: 502 }[error.outcome]
    throw new Refusal(status, error.message, details)
  }
}

/** When to try again after this many failures in a row. */
export const backOff = (failures: number) => inMs(Math.min(2 ** failures * 15_000, HOUR_MS))

async function connectionState(payload: Payload, name: NetworkName) {
  const stored = await findConnection(payload, name)
  const mode = adMode(name)
  const status = () => {
    if (!mode) return 'not_set_up'
    if (networkOf(payload, name, stored) && !stored?.signedOut) return 'connected'
    if (stored?.states?.some(({ until }) => until > now())) return 'awaiting_code'
    return stored?.signedOut || stored?.token ? 'reconnect' : 'not_connected'
  }
  return {
    mode,
    status: status(),
    account: stored?.account,
    error: stored?.signedOut ?? stored?.syncError ?? stored?.conversionError,
    syncedAt: stored?.syncedAt?.toISOString(),
  } as const
}

export type ConnectionState = Awaited<ReturnType<typeof connectionState>>

export async function connectionStates(payload: Payload) {
  const [google, facebook] = await Promise.all([
    connectionState(payload, 'google'),
    connectionState(payload, 'facebook'),
  ])
  return { google, facebook }
}

export type ConnectionStates = Awaited<ReturnType<typeof connectionStates>>
