import type { IncomingHttpHeaders } from 'node:http'

export type Request = {
  method: string
  url: URL
  headers: IncomingHttpHeaders
  text: string
}

export type Reply = { status: number; body: unknown; location?: string }

/** Thrown to answer with an error. */
export class Refusal extends Error {
  reply: Reply

  constructor(status: number, body: unknown) {
    super(`Refused with ${status}`)
    this.reply = { status, body }
  }
}

/**
 * An error that is not part of the provider's API: one from the simulator's own checks or controls.
 */
export const refusal = (status: number, message: string) => new Refusal(status, { message })

export function replyOf(error: unknown): Reply {
  if (error instanceof Refusal) return error.reply
  throw error
}

export const ok = (body: unknown, status = 200): Reply => ({ status, body })

/** Keyed by method and path, with at most one `{id}`. */
export type Routes = Record<string, (request: Request, id: string) => Reply>

export function matchPath(template: string, path: string) {
  const match = new RegExp(`^${template.replace(/\{\w+\}/g, '([^/]+)')}$`).exec(path)
  return match ? { id: match[1] ?? '' } : undefined
}

export function route(routes: Routes, request: Request): Reply {
  const line = `${request.method} ${request.url.pathname}`
  for (const [template, handle] of Object.entries(routes)) {
    const match = matchPath(template, line)
    if (match) return handle(request, match.id)
  }
  throw refusal(404, `The simulator does not know ${line}.`)
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    throw refusal(400, 'The body is not JSON.')
  }
}
