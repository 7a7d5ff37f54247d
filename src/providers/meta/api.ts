import { z } from 'zod'
import { hasKey } from '../ads/conventions'
import { outcomeOf, send, without } from '../ads/send'
import type { MetaSettings } from '../ads/settings'
import { AdError } from '../ads/types'

const errorResponse = z.object({
  error: z.object({
    message: z.string().optional(),
    code: z.number(),
    error_subcode: z.number().optional(),
    error_user_msg: z.string().optional(),
    is_transient: z.boolean().optional(),
  }),
})

type ErrorResponse = z.output<typeof errorResponse>['error']

// The HTTP status is not enough, because Meta also answers 400 for rate limits and invalid tokens.
function outcomeFor(status: number, { code, is_transient }: ErrorResponse): AdError['outcome'] {
  if ([4, 17, 32, 613].includes(code) || (code >= 80_000 && code <= 80_014)) return 'throttled'
  if (code === 190 || code === 102) return 'signed-out'
  return is_transient || code === 1 || code === 2 ? 'unknown' : outcomeOf(status)
}

class MissingObject extends AdError {}

/**
 * For use in `catch`: returns undefined if Meta cannot find the object, and rethrows any other
 * error.
 */
export function unlessMissing(error: unknown) {
  if (error instanceof MissingObject) return undefined
  throw error
}

export const made = z.object({ id: z.string() })
const named = made.extend({ name: z.string().optional() })

export type MetaApi = ReturnType<typeof metaApi>

export function metaApi({ simulatorUrl, token }: MetaSettings) {
  const origin = simulatorUrl ?? 'https://graph.facebook.com'

  function failure(status: number, body: unknown) {
    const error = errorResponse.safeParse(body).data?.error
    if (!error) return new AdError(outcomeOf(status), `Meta: No reason given. (${status})`)
    const { code, error_subcode, error_user_msg, message = 'No reason given.' } = error
    const codes = error_subcode ? `${code}/${error_subcode}` : code
    const Kind = codes === '100/33' ? MissingObject : AdError
    const words = without(token, `Meta: ${error_user_msg ?? message} (${codes})`)
    return Object.assign(new Kind(outcomeFor(status, error), words), { code: String(codes) })
  }

  const call = <T>(url: string, shape: z.ZodType<T>, init: RequestInit = {}) =>
    send({
      network: 'Meta',
      url,
      init: { ...init, headers: { Authorization: `Bearer ${token}` } },
      shape,
      failure,
    })

  const urlOf = (path: string, query?: Record<string, string>) =>
    `${origin}/v26.0/${path}${query ? `?${new URLSearchParams(query)}` : ''}`

  const write =
    (method: string) =>
    <T>(path: string, shape: z.ZodType<T>, fields: Record<string, unknown> = {}) => {
      const body = new URLSearchParams()
      for (const [name, value] of Object.entries(fields)) {
        if (value === undefined) continue
        body.set(name, typeof value === 'string' ? value : JSON.stringify(value))
      }
      return call(urlOf(path), shape, { method, body })
    }

  /** Every request carries the token, so a link to a next page on another origin is refused. */
  function nextPage(link: string) {
    const url = URL.canParse(link) ? new URL(link) : undefined
    if (url?.origin !== origin) {
      throw new AdError('unknown', "Meta's next page is at another address, and was not fetched.")
    }
    url.searchParams.delete('access_token')
    return url.href
  }

  async function list<T>(path: string, row: z.ZodType<T>, query: Record<string, string>) {
    const page = z.object({
      data: z.array(row),
      paging: z.object({ next: z.string().optional() }).optional(),
    })
    const rows: T[] = []
    let url: string | undefined = urlOf(path, { ...query, limit: '200' })
    while (url) {
      const { data, paging }: z.output<typeof page> = await call(url, page)
      rows.push(...data)
      url = paging?.next && nextPage(paging.next)
    }
    return rows
  }

  return {
    get: <T>(path: string, shape: z.ZodType<T>, fields: string) =>
      call(urlOf(path, { fields }), shape),
    post: write('POST'),
    delete: write('DELETE'),
    list,
    /** Returns the ids of the objects at `path` that were created with this key. */
    keyed: async (path: string, key: string) =>
      (await list(path, named, { fields: 'id,name' }))
        .filter(({ name }) => hasKey(name, key))
        .map(({ id }) => id),
  }
}
