import type { App, Span } from './app'

export const PAGES = ['/', '/tours', '/drill-tour']

/** One request as its sender saw it. Status 0 is no answer. */
export type Exchange = Span & {
  what: string
  kind: 'api' | 'cached page' | 'page'
  status: number
  hasMessage: boolean
  /** The site was killed, or had not yet come back, while this was under way. */
  metAbsence: boolean
}

export type Call = { method?: string; body?: unknown; headers?: Record<string, string> }

export const overlap = (one: Span, other: Span) => one.from <= other.to && other.from <= one.to

async function send(url: string, { body, headers, method = body ? 'POST' : 'GET' }: Call) {
  const isForm = body instanceof FormData
  try {
    const response = await fetch(url, {
      method,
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

/** Calls the site, and keeps a record of every answer. */
export function createClient() {
  const exchanges: Exchange[] = []

  async function call(app: App, path: string, options: Call = {}) {
    const { cached } = app
    const isApi = /^\/(api|paypal)\//.test(path)
    const kind = isApi ? 'api' : cached.has(path) ? 'cached page' : 'page'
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
      metAbsence: app.absences.some((absence) => overlap(absence, span)),
    })
    return answer
  }
  return { call, exchanges }
}
