import { randomUUID } from 'node:crypto'
import http from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { LaunchError } from '../../launcher/errors'

export type Call = {
  path: string
  method?: string
  headers?: Record<string, string>
  body?: string | Buffer
}

export const PAGES = ['/', '/tours', '/georgia-tour']

export const AVAILABILITY = { path: '/api/availability' }

export const AS_BROWSER = {
  'User-Agent':
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
  'Accept-Encoding': 'gzip, deflate, br, zstd',
}

// Without a socket limit, a slow server would be sent new connections until the operating system
// resets them.
const agent = new http.Agent({ keepAlive: true, timeout: 4000, maxSockets: 256 })

/** Sends a request and returns the raw body, still compressed. Rejects unless the status is 2xx. */
export const send = (origin: string, { path, method, headers = AS_BROWSER, body }: Call) =>
  new Promise<Buffer>((resolve, reject) => {
    http
      .request(origin + path, { agent, method, headers }, (response) => {
        response.toArray().then((chunks) => {
          const [answer, status] = [Buffer.concat(chunks), response.statusCode ?? 500]
          if (status < 300) resolve(answer)
          else reject(new LaunchError(`${path} gave ${status}: ${answer.subarray(0, 200)}`))
        }, reject)
      })
      .on('error', (cause) => reject(new Error(`${origin}${path} gave no answer.`, { cause })))
      .end(body)
  })

let visitors = 0

/**
 * Returns the headers of a new visitor. The IP address appears only in a header, and is from the
 * range reserved for benchmarks.
 */
function newVisitor() {
  const n = ++visitors
  const address = `198.${18 + ((n >> 16) & 1)}.${(n >> 8) & 255}.${n & 255}`
  return { ...AS_BROWSER, 'Content-Type': 'application/json', 'X-Forwarded-For': address }
}

/**
 * Returns a function that makes the visit's next tracking request. Each one adds a second to the
 * time on site.
 */
export function newVisit(label: string) {
  const [headers, sessionId] = [newVisitor(), `${label}_${randomUUID()}`]
  let timeOnSite = 0
  return (): Call => ({
    method: 'POST',
    path: '/api/analytics/track',
    headers,
    body: JSON.stringify({
      sessionId,
      timeOnSite: ++timeOnSite,
      pageViews: PAGES.length,
      scrollDepth: 60,
      pagesVisited: PAGES,
      currentPage: PAGES.at(-1),
      referrer: 'https://www.example.org',
      tags: {},
      deviceType: 'desktop',
      timezone: 'Europe/Berlin',
    }),
  })
}

export const inquiry = (): Call => ({
  method: 'POST',
  path: '/api/inquiries',
  headers: newVisitor(),
  body: JSON.stringify({
    name: 'Bench Visitor',
    email: `${randomUUID()}@example.org`,
    message: 'Is there time for a tripod at each stop?',
    tour: 'georgia-tour',
  }),
})

/** Holds one seat. */
export const checkout = (departureId: string): Call => ({
  method: 'POST',
  path: '/api/checkout',
  headers: newVisitor(),
  body: JSON.stringify({
    departureId,
    acceptTerms: true,
    customerInfo: {
      name: 'Bench Visitor',
      email: `${randomUUID()}@example.org`,
      phone: '555 0100',
    },
  }),
})

/** Returns a function that gives the next value on each call, and starts again after the last. */
export function roundRobin<T>(values: T[]) {
  let at = 0
  return () => values[at++ % values.length] as T
}

export const visitsOf = (label: string, length: number) => {
  const next = roundRobin(Array.from({ length }, () => newVisit(label)))
  return () => next()()
}

/**
 * Sends requests at a steady rate without waiting for responses, as separate visitors do. Returns
 * each request's latency in milliseconds, measured from when it was due.
 */
export async function atRate(
  origin: string,
  perSecond: number,
  next: () => Call,
  end: AbortSignal,
) {
  const calls: Promise<number>[] = []
  for (let due = performance.now(); !end.aborted; due += 1000 / perSecond) {
    await sleep(Math.max(0, due - performance.now()))
    const began = Math.min(due, performance.now())
    const call = send(origin, next()).then(() => performance.now() - began)
    // This avoids an unhandled rejection. `Promise.all` below reports the failure after the run.
    call.catch(() => undefined)
    calls.push(call)
  }
  return Promise.all(calls)
}
