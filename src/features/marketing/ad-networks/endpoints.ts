import type { Payload, PayloadRequest } from 'payload'
import { z } from 'zod'
import { answerFor, Refusal } from '@/lib/base/errors'
import { markup } from '@/lib/base/html'
import { requiredLine } from '@/lib/base/input'
import { endpoint } from '@/lib/cms/endpoint'
import { adMode, isAdError, type NetworkName } from '@/providers/ads'
import {
  beginConnecting,
  CALLBACK_PATH,
  disconnectGoogle,
  finishConnecting,
  withState,
} from './connect-google'
import { atNetwork, connectionStates, showingAdErrors } from './connections'

const CONNECTED = 'Google Ads connected successfully'

// A page instead of a redirect, because the admin's cookie is not sent in a redirect chain that
// began at Google.
function outcomePage(status: number, heading: string, text: string) {
  const page = markup`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${heading}</title>
<body style="margin:12vh 6vw;background:#faf8f3;color:#1a1917;font:1.2rem/1.5 sans-serif"><main><h1>${heading}</h1><p>${text}</p><p><a href="/admin/advertising">Back to Advertising</a></p></main></body></html>`
  return new Response(page.markup, {
    status,
    headers: { 'Content-Type': 'text/html; charset=utf-8', 'Referrer-Policy': 'no-referrer' },
  })
}

type OnConnected = (payload: Payload, network: NetworkName) => Promise<void>

async function callback(req: PayloadRequest, onConnected: OnConnected) {
  try {
    await withState(req, req.searchParams.get('state') ?? '', async () => {
      const code = req.searchParams.get('code')
      if (!code) throw new Refusal(400, 'Access was not granted at Google. Nothing has changed.')
      await showingAdErrors(finishConnecting(req, code))
      await onConnected(req.payload, 'google')
    })
    return outcomePage(200, CONNECTED, 'You can close this tab.')
  } catch (error) {
    const { status, message } = answerFor(error)
    return outcomePage(status, 'Token exchange failed', message)
  }
}

/** Accepts the code, or the whole URL that Google redirected to. */
const codeIn = (pasted: string) =>
  (URL.canParse(pasted) && new URL(pasted).searchParams.get('code')) || pasted

async function metaAccounts({ payload }: PayloadRequest) {
  const mode = adMode('facebook')
  if (!mode)
    return { success: true, connected: false, accounts: [], message: 'Meta is not set up.' }
  try {
    return {
      success: true,
      connected: true,
      mode,
      accounts: await atNetwork(payload, 'facebook', ({ network }) => network.accounts()),
    }
  } catch (error) {
    if (!isAdError(error)) throw error
    return { success: false, connected: false, mode, accounts: [], message: error.message }
  }
}

export const connectionEndpoints = ({ onConnected }: { onConnected: OnConnected }) => [
  ...['/advertising/google-ads/auth-url', '/google-ads/auth-url'].map((path) =>
    endpoint({
      method: 'get',
      path,
      allow: 'owner',
      handle: async (req) => ({ authUrl: await beginConnecting(req) }),
    }),
  ),
  endpoint({
    method: 'get',
    path: CALLBACK_PATH,
    allow: 'anyone',
    limit: { name: 'google-callback', times: 30, minutes: 10 },
    handle: (req) => callback(req, onConnected),
  }),
  endpoint({
    method: 'post',
    path: '/advertising/google-ads/exchange-token',
    allow: 'owner',
    body: z.object({ code: requiredLine('The code', 2000) }),
    handle: async (req, { code }) => {
      await showingAdErrors(finishConnecting(req, codeIn(code)))
      await onConnected(req.payload, 'google')
      return { success: true, message: CONNECTED }
    },
  }),
  endpoint({
    method: 'post',
    path: '/advertising/google-ads/disconnect',
    allow: 'owner',
    handle: async (req) => {
      await showingAdErrors(disconnectGoogle(req))
      return { success: true, message: 'Google Ads is disconnected.' }
    },
  }),
  endpoint({
    method: 'get',
    path: '/advertising/connections',
    allow: 'owner',
    handle: ({ payload }) => connectionStates(payload),
  }),
  endpoint({
    method: 'get',
    path: '/facebook-ads/ad-accounts',
    allow: 'owner',
    handle: metaAccounts,
  }),
]
