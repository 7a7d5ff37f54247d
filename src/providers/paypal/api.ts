import { z } from 'zod'
import { outcomeOf, TIMEOUT_MS } from '../payments/outcome'
import type { PayPalSettings } from '../payments/settings'
import { ProviderError } from '../payments/types'

const failure = z.object({
  name: z.string().optional(),
  message: z.string().optional(),
  error_description: z.string().optional(),
  details: z.array(z.object({ issue: z.string(), description: z.string().optional() })).optional(),
})

const token = z.object({ access_token: z.string(), expires_in: z.number() })

export class PayPalError extends ProviderError {
  status: number
  issue: string | undefined

  constructor(status: number, body: unknown) {
    const { name, message, error_description, details } = failure.safeParse(body).data ?? {}
    const issue = details?.[0]?.issue ?? name
    const reason = details?.[0]?.description ?? message ?? error_description ?? 'No reason given.'
    super(outcomeOf(status), `PayPal: ${reason} (${issue ?? status})`)
    this.status = status
    this.issue = issue
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]) =>
  error instanceof PayPalError && statuses.includes(error.status)

async function send<T>(url: string, init: RequestInit, shape: z.ZodType<T>): Promise<T> {
  let response: Response
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS)
    response = await fetch(url, { ...init, signal, cache: 'no-store' })
  } catch (cause) {
    throw new ProviderError('unknown', 'PayPal did not answer.', { cause })
  }
  const body: unknown = await response.json().catch(() => undefined)
  if (!response.ok) throw new PayPalError(response.status, body)
  const { data, error } = shape.safeParse(body)
  if (!error) return data
  throw new ProviderError('unknown', "PayPal's answer could not be read.", { cause: error })
}

export type PayPalApi = ReturnType<typeof paypalApi>

export function paypalApi({ mode, simulatorUrl, clientId, clientSecret }: PayPalSettings) {
  const base =
    simulatorUrl ??
    (mode === 'live' ? 'https://api-m.paypal.com' : 'https://api-m.sandbox.paypal.com')

  function requestToken(fields: Record<string, string> = {}) {
    const credentials = Buffer.from(`${clientId}:${clientSecret}`).toString('base64')
    const headers = { Authorization: `Basic ${credentials}` }
    const body = new URLSearchParams({ grant_type: 'client_credentials', ...fields })
    return send(`${base}/v1/oauth2/token`, { method: 'POST', headers, body }, token)
  }

  let cached: { value: string; until: number } | undefined
  let renewal: Promise<string> | undefined

  async function renew() {
    const { access_token, expires_in } = await requestToken()
    cached = { value: access_token, until: Date.now() + (expires_in - 60) * 1000 }
    return access_token
  }

  // PayPal rate-limits token requests, so concurrent callers share one.
  const accessToken = () =>
    cached && cached.until > Date.now()
      ? cached.value
      : (renewal ??= renew().finally(() => (renewal = undefined)))

  async function call<T>(
    path: string,
    shape: z.ZodType<T>,
    init: { method?: string; body?: string; headers?: Record<string, string> },
  ) {
    const attempt = (bearer: string) =>
      send(
        base + path,
        { ...init, headers: { ...init.headers, Authorization: `Bearer ${bearer}` } },
        shape,
      )
    const bearer = await accessToken()
    try {
      return await attempt(bearer)
    } catch (error) {
      if (!hasStatus(error, 401)) throw error
      if (cached?.value === bearer) cached = undefined
      return attempt(await accessToken())
    }
  }

  return {
    get: <T>(path: string, shape: z.ZodType<T>) => call(path, shape, {}),

    /** A string body is sent unchanged. */
    post: <T>(path: string, shape: z.ZodType<T>, body: object | string, requestId?: string) =>
      call(path, shape, {
        method: 'POST',
        body: typeof body === 'string' ? body : JSON.stringify(body),
        headers: {
          'Content-Type': 'application/json',
          Prefer: 'return=representation',
          ...(requestId && { 'PayPal-Request-Id': requestId }),
        },
      }),

    // Without `response_type` the same call gives the server's secret token.
    clientToken: async () => (await requestToken({ response_type: 'client_token' })).access_token,
  }
}
