import { env } from '@/lib/env'
import { googleAdsNetwork } from '../google-ads/network'
import { authUrl, exchangeCode, revoke } from '../google-ads/oauth'
import { metaAdsNetwork } from '../meta/network'
import { googleSettings, metaSettings } from './settings'
import { AdError, type AdMode, type AdNetwork, type NetworkName } from './types'

export * from './types'

/** Returns undefined if the network has no keys and is therefore switched off. */
export const adMode = (name: NetworkName): AdMode | undefined =>
  (name === 'google' ? googleSettings(env()) : metaSettings(env()))?.mode

function google() {
  const settings = googleSettings(env())
  if (!settings) throw new AdError('refused', 'Google Ads is not set up.')
  return settings
}

export const googleAuthUrl = (request: { state: string; redirectUri: string }): string =>
  authUrl(google(), request)

export const exchangeGoogleCode = async (answer: { code: string; redirectUri: string }) =>
  exchangeCode(google(), answer)

/** A token that Google no longer knows counts as revoked. */
export const revokeGoogle = async (refreshToken: string) => revoke(google(), refreshToken)

export const googleNetwork = (refreshToken: string): AdNetwork =>
  googleAdsNetwork(google(), refreshToken)

export function metaNetwork(): AdNetwork | undefined {
  const settings = metaSettings(env())
  return settings && metaAdsNetwork(settings)
}
