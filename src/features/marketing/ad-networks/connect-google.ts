import { randomBytes } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { inMs, MINUTE_MS } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { keyedHash } from '@/lib/base/keyed-hash'
import { seal, unseal } from '@/lib/base/seal'
import { env } from '@/lib/env'
import {
  adMode,
  exchangeGoogleCode,
  googleAuthUrl,
  googleNetwork,
  revokeGoogle,
} from '@/providers/ads'
import { ownAccount, TOKEN_PURPOSE } from './connections'
import { networkSettings } from './labels'
import {
  changeConnection,
  changeOrCreateConnection,
  deleteConnection,
  findConnection,
  consumeState,
} from './store'

const STATE_MS = 15 * MINUTE_MS

export const CALLBACK_PATH = '/advertising/google-ads/callback'
const redirectUri = () => `${env().SITE_URL}/api${CALLBACK_PATH}`
const hashOf = ({ payload }: PayloadRequest, state: string) =>
  keyedHash(payload, 'oauth state', state)

export async function beginConnecting(req: PayloadRequest) {
  if (!adMode('google'))
    throw new Refusal(
      409,
      `Google Ads is not set up. Set ${networkSettings.google}, and restart the site.`,
    )
  const state = randomBytes(24).toString('base64url')
  const $each = [{ hash: hashOf(req, state), until: inMs(STATE_MS) }]
  await changeOrCreateConnection(req.payload, 'google', {
    $push: { states: { $each, $slice: -5 } },
  })
  return googleAuthUrl({ state, redirectUri: redirectUri() })
}

/**
 * Google's redirect arrives without the admin's cookie, so the OAuth state is the proof that the
 * owner started it. Each state lets `work` run once.
 */
export async function withState(req: PayloadRequest, state: string, work: () => Promise<void>) {
  // The placeholder matches no real state, and keeps the owner's other tab waiting for the outcome.
  const spent = { hash: 'spent', until: inMs(STATE_MS) }
  if (!(await consumeState(req.payload, hashOf(req, state), spent)))
    throw new Refusal(
      400,
      'This link has expired or was already used. Start again under Marketing → Advertising.',
    )
  await work().finally(() =>
    changeConnection(req.payload, 'google', { $pull: { states: { hash: spent.hash } } }),
  )
}

export async function finishConnecting(req: PayloadRequest, code: string) {
  const { refreshToken } = await exchangeGoogleCode({ code, redirectUri: redirectUri() })
  const account = await ownAccount(googleNetwork(refreshToken))
  await changeOrCreateConnection(req.payload, 'google', {
    $set: { token: seal(req.payload, TOKEN_PURPOSE, refreshToken), account },
    $unset: { states: 1, signedOut: 1, syncError: 1, failures: 1, nextSyncAt: 1 },
  })

  await audit(req, { action: 'connect', summary: `Google Ads account ${account.id}` })
}

export async function disconnectGoogle(req: PayloadRequest) {
  const stored = await findConnection(req.payload, 'google')
  const token = unseal<string>(req.payload, TOKEN_PURPOSE, stored?.token)
  if (token) await revokeGoogle(token)
  await deleteConnection(req.payload, 'google')
  await audit(req, { action: 'disconnect', summary: 'Google Ads' })
}
