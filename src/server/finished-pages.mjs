// Even for a cached page, Next routes, runs proxy.ts and compresses on every request. This file
// replays Next's last response instead, byte for byte, for a second or until an edit.
import { LRUCache } from 'lru-cache'
import { contentVersion } from '../lib/runtime/content-version.mjs'

/**
 * @typedef {import('node:http').IncomingMessage} Request
 * @typedef {import('node:http').ServerResponse} Response
 * @typedef {{ version: number, status: number, headers: import('node:http').OutgoingHttpHeaders, body: Buffer }} Page
 */

/** Short, so that Next is still asked often enough to renew a page on time. */
const KEEP_MS = 1000

/** Any of these asks for something other than the whole document. */
const BYPASS_HEADERS = ['rsc', 'range', 'if-none-match', 'if-modified-since']

/** @type {LRUCache<string, Page>} */
const finished = new LRUCache({ max: 100, ttl: KEEP_MS })

/** @param {Request} request */
const keyOf = ({ method, url = '', headers }) =>
  method === 'GET' && !BYPASS_HEADERS.some((name) => name in headers)
    ? `${url} ${headers['accept-encoding']}`
    : undefined

/** Whether Next served the response from its own cache, and proxy.ts marked it as public. */
const isForEveryone = (/** @type {Response} */ response) =>
  [200, 404].includes(response.statusCode) &&
  response.getHeader('x-nextjs-cache') === 'HIT' &&
  String(response.getHeader('cache-control')).startsWith('public') &&
  String(response.getHeader('content-type')).startsWith('text/html') &&
  !response.hasHeader('set-cookie')

/** @type {(request: Request, response: Response) => boolean} */
export function sendFinishedPage(request, response) {
  const key = keyOf(request)
  const page = key && finished.get(key)
  if (!page || page.version !== contentVersion()) return false
  response.writeHead(page.status, page.headers).end(page.body)
  return true
}

/**
 * Call it before Next gets the response: Next's compression then writes through it.
 * @type {(request: Request, response: Response) => void}
 */
export function keepFinishedPage(request, response) {
  const key = keyOf(request)
  if (!key) return
  const version = contentVersion()
  /** @type {Buffer[]} */
  const chunks = []
  for (const method of /** @type {const} */ (['write', 'end'])) {
    response[method] = new Proxy(/** @type {never} */ (response[method]), {
      apply(send, _, args) {
        const [chunk] = args
        const isData = typeof chunk === 'string' || chunk instanceof Uint8Array
        if (isData && isForEveryone(response)) chunks.push(Buffer.from(chunk))
        return Reflect.apply(send, response, args)
      },
    })
  }
  response.on('finish', () => {
    if (!isForEveryone(response) || !response.writableEnded || !chunks.length) return
    const body = Buffer.concat(chunks)
    const headers = { ...response.getHeaders(), 'content-length': body.length }
    finished.set(key, { version, status: response.statusCode, headers, body })
  })
}
