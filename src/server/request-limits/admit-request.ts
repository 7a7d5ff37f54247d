import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Payload, TypedUser } from 'payload'
import { clientAddress } from '@/lib/base/client-address'
import { Refusal } from '@/lib/base/errors'
import { MAX_BODY_BYTES } from '@/lib/cms/request-body'
import { env } from '@/lib/env'
import { isForSeatsInMemory } from '../busy-calls/availability'
import { bodyLimitFor, MB, TRAVELLERS_FILES } from './body-limits'
import { hasCredentials, hasLinkFor, headersOf, isRead, pathOf, userOf } from './caller'
import { checkRateLimit, rateLimiterFor } from './rates'
import { receiveChunks } from './receive-body'
import { refuse } from './refuse'

/**
 * How much of a refused body is read, so that the browser shows the error. It covers a session that
 * expired during an upload, and a huge scan chosen by mistake.
 */
const MAX_DISCARD_BYTES = { signedOut: 64 * MB, signedIn: 1024 * MB }

/**
 * Checks a request's rate and size before Next or Payload reads it. The user is looked up only when
 * the request exceeds the limits for anonymous visitors.
 */
export async function admitRequest(
  payload: Payload,
  request: IncomingMessage,
  response: ServerResponse,
) {
  const path = pathOf(request)
  let user: TypedUser | null | undefined
  const signedIn = async () => (user ??= await userOf(payload, request))

  async function checkRate() {
    const rate = rateLimiterFor(path, isRead(request))
    if (!rate || isForSeatsInMemory(request)) return
    // Staff are counted separately, so that they do not use up the limit of visitors at the same IP
    // address.
    const mayBeStaff = hasCredentials(payload, request)
    const who = `${mayBeStaff} ${clientAddress(headersOf(request), env().TRUSTED_PROXIES)}`
    const refusal = await checkRateLimit(rate, who)
    if (refusal && !(await signedIn())) throw refusal
  }

  async function checkSize() {
    const { headers } = request
    const isChunked = 'transfer-encoding' in headers
    const length = Number(headers['content-length'] ?? 0)
    if (!isChunked && length <= MAX_BODY_BYTES) return
    const { bytes, status, message } = bodyLimitFor({
      path,
      isMultipart: Boolean(headers['content-type']?.startsWith('multipart/form-data')),
      user: await signedIn(),
      hasLink: hasLinkFor(payload, request, TRAVELLERS_FILES[path]),
    })
    const fits = isChunked ? await receiveChunks(request, bytes) : length <= bytes
    if (!fits) throw new Refusal(status, message)
  }

  try {
    await checkRate()
    await checkSize()
    return true
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    refuse(
      request,
      response,
      error,
      user ? MAX_DISCARD_BYTES.signedIn : MAX_DISCARD_BYTES.signedOut,
    )
    return false
  }
}
