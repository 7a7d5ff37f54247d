import type { IncomingMessage } from 'node:http'
import type { Payload } from 'payload'
import { Refusal, OUTAGE_MESSAGE } from '@/lib/base/errors'
import { outage } from '@/lib/runtime/outage-state.mjs'

export const headersOf = ({ headers }: IncomingMessage) =>
  new Headers(
    Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]),
  )

/** Anyone can send these, so it only says whether the question is worth asking. */
export const claimsSignIn = (payload: Payload, { headers }: IncomingMessage) =>
  Boolean(
    headers.authorization || headers.cookie?.includes(`${payload.config.cookiePrefix}-token=`),
  )

/** Who is signed in, by the same check that the route itself will make. */
export async function userOf(payload: Payload, request: IncomingMessage) {
  if (!claimsSignIn(payload, request)) return null
  const { user } = outage.isDown
    ? { user: null }
    : await payload.auth({ headers: headersOf(request) })
  // Payload takes a failed look-up for "not signed in".
  if (!user && outage.isDown) throw new Refusal(503, OUTAGE_MESSAGE, { retryAfterSeconds: 10 })
  return user
}

/** The path as Next will understand it, however it was spelt. */
export function pathOf({ url = '' }: IncomingMessage) {
  try {
    return decodeURIComponent(new URL(`http://site${url}`).pathname)
  } catch {
    return ''
  }
}
