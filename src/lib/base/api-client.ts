import { deviceTimeZone } from './device-time-zone'

/** The server answered with an error status. */
export class ApiError extends Error {
  /** The server's own explanation. */
  readonly reason?: string
  readonly fields: Record<string, string> = {}
  readonly answer: Record<string, unknown> = {}

  constructor(
    readonly status: number,
    body: string,
  ) {
    super(`${status}: ${body}`)
    try {
      const answer = JSON.parse(body) as { message?: string; fields?: Record<string, string> }
      this.answer = answer
      this.reason = answer.message
      // A form's controls are named by the last part of a path such as `customerInfo.email`.
      for (const [path, message] of Object.entries(answer.fields ?? {}))
        this.fields[path.replace(/.*\./, '')] = message
    } catch {
      // The body is not JSON, for example a proxy's error page.
    }
  }
}

/** The server's explanation of a failure, if it gave one. */
export const reasonFor = (error: unknown) => (error instanceof ApiError ? error.reason : undefined)

async function call(path: string, body?: object, method = 'POST') {
  const response = await fetch(path, {
    credentials: 'include',
    signal: AbortSignal.timeout(30_000),
    ...(body && {
      method,
      headers: {
        'Content-Type': 'application/json',
        // The server uses this to guess the visitor's country if it has no better source.
        'X-Time-Zone': deviceTimeZone(),
      },
      body: JSON.stringify(body),
    }),
  })
  if (!response.ok)
    throw new ApiError(response.status, (await response.text()) || response.statusText)
  return response
}

/** Calls our API from the browser: a GET, or a POST if there is a body. */
export const api = async <T>(path: string, body?: object, method?: string) =>
  (await (await call(path, body, method)).json()) as T

export function saveFile(content: Blob, name: string) {
  const href = URL.createObjectURL(content)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  URL.revokeObjectURL(href)
}

/** Downloads a file and saves it under the name that the server gives. Throws as `api` does. */
export async function download(path: string) {
  const response = await call(path)
  const name = /filename="(.+?)"/.exec(response.headers.get('content-disposition') ?? '')?.[1]
  saveFile(await response.blob(), name ?? '')
}
