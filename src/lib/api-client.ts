/** A call that the server answered with anything but success. */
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
      // A proxy's error page has none of these.
    }
  }
}

/** Calls our API from the browser: a GET, or a POST if there is a body. */
export async function api<T>(path: string, body?: object, method = 'POST'): Promise<T> {
  const response = await fetch(path, {
    credentials: 'include',
    signal: AbortSignal.timeout(30_000),
    ...(body && {
      method,
      headers: {
        'Content-Type': 'application/json',
        // Tells the sender's country where the server knows no better.
        'X-Time-Zone': Intl.DateTimeFormat().resolvedOptions().timeZone,
      },
      body: JSON.stringify(body),
    }),
  })
  if (!response.ok)
    throw new ApiError(response.status, (await response.text()) || response.statusText)
  return (await response.json()) as T
}
