import type { IncomingMessage } from 'node:http'
import type { Payload } from 'payload'
import { Refusal, OUTAGE_MESSAGE } from '@/lib/base/errors'
import { unseal } from '@/lib/base/seal'
import { outage, wasLostSince } from '@/lib/runtime/outage-state.mjs'

export const headersOf = ({ headers }: IncomingMessage) =>
  new Headers(
    Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]),
  )

export const isRead = ({ method, headers }: IncomingMessage) =>
  method === 'GET' ||
  method === 'HEAD' ||
  'x-http-method-override' in headers ||
  'x-payload-http-method-override' in headers

/** Anyone can send these headers, so this only says whether looking up the user is worthwhile. */
export const hasCredentials = (payload: Payload, { headers }: IncomingMessage) =>
  Boolean(
    headers.authorization || headers.cookie?.includes(`${payload.config.cookiePrefix}-token=`),
  )

/** Who is signed in, by the same check that the route itself will make. */
export async function userOf(payload: Payload, request: IncomingMessage) {
  if (!hasCredentials(payload, request)) return null
  const began = performance.now()
  const { user } = outage.isDown
    ? { user: null }
    : await payload.auth({ headers: headersOf(request) })
  // Payload treats a failed database lookup as "not signed in".
  if (!user && wasLostSince(began))
    throw new Refusal(503, OUTAGE_MESSAGE, { retryAfterSeconds: 10 })
  return user
}

/** The decoded path, as Next will route it. */
export function pathOf({ url = '' }: IncomingMessage) {
  try {
    return decodeURIComponent(new URL(`http://site${url}`).pathname)
  } catch {
    return ''
  }
}

/** Whether the address has the token of a link that this site made for `purpose`. */
export const hasLinkFor = (payload: Payload, { url = '' }: IncomingMessage, purpose?: string) =>
  Boolean(
    purpose && unseal(payload, purpose, new URL(`http://site${url}`).searchParams.get('token')),
  )
