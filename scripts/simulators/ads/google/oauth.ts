import { randomUUID } from 'node:crypto'
import { isLoopback } from '@/lib/base/origins'
import { ok, Refusal, type Request, type Routes } from '../../http'
import type { State } from '../state'
import { bearerOf, type World } from '../world'
import { CLIENT, googleError } from './account'

export const SCOPES = {
  ads: 'https://www.googleapis.com/auth/adwords',
  dataManager: 'https://www.googleapis.com/auth/datamanager',
}

const LABELS = new Map([
  [SCOPES.ads, 'Manage your Google Ads campaigns'],
  [SCOPES.dataManager, 'Upload customer lists and conversions'],
])

const oauthError = (error: string, error_description: string, status = 400) =>
  new Refusal(status, { error, error_description })

export function grant(state: State, scopes = Object.values(SCOPES)) {
  const refreshToken = `simulated-refresh-${randomUUID()}`
  state.grants[refreshToken] = scopes
  return refreshToken
}

const scopesOf = ({ grants }: State, refreshToken = '') =>
  Object.hasOwn(grants, refreshToken) ? grants[refreshToken] : undefined

export function authorise(world: World, request: Request, scope: string) {
  const scopes = scopesOf(world.state, world.accessTokens.get(bearerOf(request) ?? ''))
  if (!scopes)
    throw googleError(401, 'UNAUTHENTICATED', 'Request had invalid authentication credentials.')
  if (scopes.includes(scope)) return
  throw googleError(403, 'PERMISSION_DENIED', 'Request had insufficient authentication scopes.', [
    { reason: 'ACCESS_TOKEN_SCOPE_INSUFFICIENT' },
  ])
}

function readConsentRequest({ url: { searchParams: query } }: Request) {
  if (query.get('client_id') !== CLIENT.id)
    throw oauthError('invalid_client', 'The OAuth client was not found.', 401)
  if (query.get('response_type') !== 'code')
    throw oauthError('invalid_request', 'response_type must be code.')
  const redirectUri = query.get('redirect_uri') ?? ''
  if (
    !/^https?:/.test(redirectUri) ||
    !URL.canParse(redirectUri) ||
    !isLoopback(new URL(redirectUri).hostname)
  ) {
    throw oauthError('redirect_uri_mismatch', 'The simulator redirects only to this machine.')
  }
  const scopes = (query.get('scope') ?? '').split(' ')
  if (!scopes.every((scope) => LABELS.has(scope)))
    throw oauthError('invalid_scope', 'Some requested scopes were invalid.')
  return {
    redirectUri,
    scopes,
    state: query.get('state'),
    offline: query.get('access_type') === 'offline',
  }
}

const box = (scope: string) =>
  `<p><label><input type="checkbox" name="scope" value="${scope}" checked> ${LABELS.get(scope)}</label></p>`

// The form posts to the page's own URL, so no query parameter is written into the HTML.
const consentPage = (scopes: string[]) => `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Google Ads simulator</title>
<style>
  body { font: 1rem/1.5 system-ui, sans-serif; max-width: 30rem; margin: 4rem auto; padding: 0 1rem }
  button { font: inherit; padding: 0.6rem 1.5rem; margin-right: 0.5rem }
</style>
<main>
  <h1>Google Ads simulator</h1>
  <p><strong>Simulated: no real money moves</strong></p>
  <p>This page runs on your own machine and is not Google. The site asks to:</p>
  <form method="post">
    ${scopes.map(box).join('')}
    <button name="answer" value="allow">Allow</button>
    <button name="answer" value="deny">Deny</button>
  </form>
</main>
</html>`

export function oauthRoutes(world: World): Routes {
  const { state, accessTokens } = world
  const codes = new Map<string, ReturnType<typeof readConsentRequest>>()

  function tokensFor(refreshToken: string) {
    const scopes = scopesOf(state, refreshToken)
    if (!scopes) throw oauthError('invalid_grant', 'Token has been expired or revoked.')
    const access_token = `simulated-access-${randomUUID()}`
    accessTokens.set(access_token, refreshToken)
    return { access_token, expires_in: 3599, token_type: 'Bearer', scope: scopes.join(' ') }
  }

  function redeem(form: URLSearchParams) {
    const code = form.get('code') ?? ''
    const consent = codes.get(code)
    codes.delete(code)
    if (!consent) throw oauthError('invalid_grant', 'Malformed auth code.')
    if (consent.redirectUri !== form.get('redirect_uri'))
      throw oauthError('redirect_uri_mismatch', 'Bad Request')
    const refresh_token = grant(state, consent.scopes)
    return { ...tokensFor(refresh_token), ...(consent.offline && { refresh_token }) }
  }

  return {
    'GET /o/oauth2/v2/auth': (request) => ok(consentPage(readConsentRequest(request).scopes)),

    'POST /o/oauth2/v2/auth'(request) {
      const consent = readConsentRequest(request)
      const form = new URLSearchParams(request.text)
      const scopes = consent.scopes.filter((scope) => form.getAll('scope').includes(scope))
      const back = new URL(consent.redirectUri)
      if (form.get('answer') === 'allow' && scopes.length > 0) {
        const code = `4/${randomUUID()}`
        codes.set(code, { ...consent, scopes })
        back.searchParams.set('code', code)
        back.searchParams.set('scope', scopes.join(' '))
      } else back.searchParams.set('error', 'access_denied')
      if (consent.state) back.searchParams.set('state', consent.state)
      return { status: 303, body: '', location: back.href }
    },

    'POST /token'({ text }) {
      const form = new URLSearchParams(text)
      if (form.get('client_id') !== CLIENT.id || form.get('client_secret') !== CLIENT.secret) {
        throw oauthError('invalid_client', 'Unauthorized', 401)
      }
      const kind = form.get('grant_type')
      if (kind === 'authorization_code') return ok(redeem(form))
      if (kind === 'refresh_token') return ok(tokensFor(form.get('refresh_token') ?? ''))
      throw oauthError('unsupported_grant_type', 'Invalid grant_type.')
    },

    'POST /revoke'({ text }) {
      const token = new URLSearchParams(text).get('token') ?? ''
      if (!scopesOf(state, token)) throw oauthError('invalid_token', 'Token expired or revoked')
      Reflect.deleteProperty(state.grants, token)
      return ok({})
    },
  }
}
