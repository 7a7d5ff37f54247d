import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Payload, TypedUser } from 'payload'
import { clientAddress } from '@/lib/base/client-address'
import { Refusal } from '@/lib/base/errors'
import { MAX_BODY_BYTES } from '@/lib/cms/request-body'
import { env } from '@/lib/env'
import { bodyLimitFor, MB } from './body-limits'
import { claimsSignIn, headersOf, pathOf, userOf } from './caller'
import { overRate, rateFor } from './rates'
import { receiveChunks } from './receive-body'
import { refuse } from './refuse'

/** Enough to tell someone whose session ran out during an upload, or who chose a scan by mistake. */
const DRAINED = { signedOut: 64 * MB, signedIn: 1024 * MB }

const isRead = ({ method, headers }: IncomingMessage) =>
  method === 'GET' ||
  method === 'HEAD' ||
  'x-http-method-override' in headers ||
  'x-payload-http-method-override' in headers

/**
 * Holds a request to its rate and its size before Next or Payload reads any of it. Who is signed in
 * is asked only of one that is past what anybody may do.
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
    const rate = rateFor(path, isRead(request))
    if (!rate) return
    // Counted apart, so that staff at work do not use up the rate of visitors at their address.
    const claims = claimsSignIn(payload, request)
    const who = `${claims} ${clientAddress(headersOf(request), env().TRUSTED_PROXIES)}`
    const refusal = await overRate(rate, who)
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
    refuse(request, response, error, user ? DRAINED.signedIn : DRAINED.signedOut)
    return false
  }
}
