import { sendAnswer } from './finished-answer.mjs'
import { refuseFailure, refuseIfStuck } from './pages-in-outage.mjs'

/**
 * @typedef {import('node:http').IncomingMessage} Request
 * @typedef {import('node:http').ServerResponse} Response
 */

/**
 * All that Next is told of a visitor's headers. Others could affect the page that everyone gets:
 * Next copies a nonce from Content-Security-Policy, and lays out the head by User-Agent.
 * @type {(request: Request) => Record<string, string>}
 */
function routerHeaders({ headers }) {
  if (!headers.rsc) return {}
  const segment = headers['next-router-segment-prefetch']
  if (headers['next-router-prefetch'] !== '1') return { rsc: '1' }
  return {
    rsc: '1',
    'next-router-prefetch': '1',
    ...(segment && { 'next-router-segment-prefetch': String(segment) }),
  }
}

/**
 * Answers a request for the public page at `path`.
 * @param {import('./page-store.mjs').PageStore} store
 * @param {Request} request
 * @param {Response} response
 * @param {string} path
 */
export async function sendPublicPage(store, request, response, path) {
  const { method, url = '', headers } = request
  if (method !== 'GET' && method !== 'HEAD')
    return void response.writeHead(405, { Allow: 'GET, HEAD' }).end('This page can only be read.')
  // A proxy that ignores Vary must not cache the router's data under the page's own URL.
  if (headers.rsc && !/[?&]_rsc($|[=&])/.test(url))
    return void response
      .writeHead(307, { Location: `${path}?_rsc`, 'Cache-Control': 'no-store' })
      .end()

  const wanted = { path, headers: routerHeaders(request) }
  const stored = store.peek(wanted)
  if (stored) return sendAnswer(request, response, stored)

  refuseIfStuck(response)
  const answer = await store.load(wanted)
  if (response.headersSent || refuseFailure(response, answer.status)) return
  const { location } = answer.headers
  if (!location || headers.rsc || !url.includes('?')) return sendAnswer(request, response, answer)
  // Next never saw the query, which holds an ad's tags and click id.
  const target = `${location}${url.slice(url.indexOf('?'))}`
  response.writeHead(answer.status, { ...answer.headers, location: target }).end()
}
