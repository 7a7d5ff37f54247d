import { OAuth2Client } from 'google-auth-library'
import { LRUCache } from 'lru-cache'
import { z } from 'zod'
import { outcomeOf, send, TIMEOUT_MS } from '../ads/send'
import type { GoogleSettings } from '../ads/settings'
import { AdError, isAdError } from '../ads/types'

const SCOPES = {
  'Google Ads': 'https://www.googleapis.com/auth/adwords',
  'Data Manager': 'https://www.googleapis.com/auth/datamanager',
}

const tokenHost = ({ simulatorUrl }: GoogleSettings) =>
  simulatorUrl ?? 'https://oauth2.googleapis.com'

const clientFor = (settings: GoogleSettings) =>
  new OAuth2Client({
    clientId: settings.clientId,
    clientSecret: settings.clientSecret,
    endpoints: {
      oauth2AuthBaseUrl: `${settings.simulatorUrl ?? 'https://accounts.google.com'}/o/oauth2/v2/auth`,
      oauth2TokenUrl: `${tokenHost(settings)}/token`,
    },
    transporterOptions: {
      fetchImplementation: fetch,
      timeout: TIMEOUT_MS,
      retryConfig: { retry: 0 },
    },
  })

const errorResponse = z.object({ error: z.string(), error_description: z.string().optional() })

function failure(status: number, body: unknown) {
  const { error, error_description } = errorResponse.safeParse(body).data ?? {}
  const isInvalidToken = error === 'invalid_grant' || error === 'invalid_token'
  const message = `Google: ${error_description ?? 'No reason given.'} (${error ?? status})`
  return new AdError(isInvalidToken ? 'signed-out' : outcomeOf(status), message)
}

const answered = z.object({ response: z.object({ status: z.number(), data: z.unknown() }) })

/**
 * The library's error contains the request and its secrets, so it is never attached as the `cause`.
 */
function rethrow(error: unknown): never {
  const response = answered.safeParse(error).data?.response
  if (!response) throw new AdError('unknown', 'Google did not answer.')
  throw failure(response.status, response.data)
}

export const authUrl = (
  settings: GoogleSettings,
  { state, redirectUri }: { state: string; redirectUri: string },
) =>
  clientFor(settings).generateAuthUrl({
    access_type: 'offline',
    // Without this, Google returns a refresh token only on the first consent.
    prompt: 'consent',
    scope: Object.values(SCOPES),
    redirect_uri: redirectUri,
    state,
  })

export async function exchangeCode(
  settings: GoogleSettings,
  { code, redirectUri }: { code: string; redirectUri: string },
): Promise<{ refreshToken: string }> {
  const { tokens } = await clientFor(settings)
    .getToken({ code, redirect_uri: redirectUri })
    .catch(rethrow)
  const granted = tokens.scope?.split(' ') ?? []
  const missing = Object.entries(SCOPES).filter(([, scope]) => !granted.includes(scope))
  if (missing.length > 0) {
    const names = missing.map(([name]) => name).join(' or ')
    const message = `Google gave no access to ${names}. Connect again and tick every box.`
    throw new AdError('refused', message)
  }
  if (tokens.refresh_token) return { refreshToken: tokens.refresh_token }
  throw new AdError(
    'refused',
    "Google gave no refresh token. Remove this app from your Google account's connections, then connect again.",
  )
}

const clients = new LRUCache<string, OAuth2Client>({ max: 8 })

export const forgetAccessToken = (refreshToken: string) => void clients.delete(refreshToken)

/**
 * Returns an access token. The library caches it until shortly before it expires, and concurrent
 * callers share one refresh.
 */
export async function accessToken(settings: GoogleSettings, refreshToken: string) {
  let client = clients.get(refreshToken)
  if (!client) {
    client = clientFor(settings)
    client.setCredentials({ refresh_token: refreshToken })
    clients.set(refreshToken, client)
  }
  const { token } = await client.getAccessToken().catch(rethrow)
  if (!token) throw new AdError('unknown', 'Google gave no access token.')
  return token
}

// This does not use the library, which would put the token in the URL.
export async function revoke(settings: GoogleSettings, refreshToken: string) {
  forgetAccessToken(refreshToken)
  await send({
    network: 'Google',
    url: `${tokenHost(settings)}/revoke`,
    init: { method: 'POST', body: new URLSearchParams({ token: refreshToken }) },
    shape: z.unknown(),
    failure,
  }).catch((error: unknown) => {
    if (!isAdError(error) || error.outcome !== 'signed-out') throw error
  })
}
