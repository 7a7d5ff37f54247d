import type { App, Span } from './app'

export const PAGES = ['/', '/tours', '/drill-tour']

/** One request as the client saw it. Status 0 means that no response came. */
export type Exchange = Span & {
  what: string
  kind: 'api' | 'cached page' | 'page'
  status: number
  hasMessage: boolean
  /** The server was down at some point during this request. */
  serverWasDown: boolean
  /** An edit may have emptied the page cache. */
  amidEdits: boolean
}

export type Call = Pick<RequestInit, 'method' | 'redirect'> & {
  body?: unknown
  headers?: Record<string, string>
  /** It has no key, so it is not safe to send again. */
  once?: boolean
}

export const overlap = (one: Span, other: Span) => one.from <= other.to && other.from <= one.to

async function send(url: string, call: Call) {
  const { body, headers, redirect, method = body ? 'POST' : 'GET' } = call
  const isForm = body instanceof FormData
  try {
    const response = await fetch(url, {
      method,
      redirect,
      headers: { ...(!isForm && { 'Content-Type': 'application/json' }), ...headers },
      body: isForm ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(120_000),
    })
    const text = await response.text()
    const isJson = response.headers.get('Content-Type')?.includes('json')
    return { status: response.status, text, json: isJson ? JSON.parse(text) : undefined }
  } catch {
    return { status: 0, text: '', json: undefined }
  }
}

/** Sends requests to the site, and records every response. */
export function createClient(edits: { isCacheWarm: boolean }) {
  const exchanges: Exchange[] = []

  async function call(app: App, path: string, options: Call = {}) {
    const { cached } = app
    const isApi = /^\/(api|paypal)\//.test(path)
    const kind = isApi ? 'api' : cached.has(path) ? 'cached page' : 'page'
    const wasWarm = edits.isCacheWarm
    const from = performance.now()
    const answer = await send(app.url + path, options)
    const span = { from, to: performance.now() }
    if (PAGES.includes(path) && answer.status === 200) cached.add(path)
    exchanges.push({
      ...span,
      what: path.replace(/\?.*/, '').replace(/\w*\d\w*/g, 'ID'),
      kind,
      status: answer.status,
      hasMessage: typeof answer.json?.message === 'string',
      amidEdits: !wasWarm || !edits.isCacheWarm,
      serverWasDown: app.downtimes.some((downtime) => overlap(downtime, span)),
    })
    return answer
  }
  return { call, exchanges }
}
