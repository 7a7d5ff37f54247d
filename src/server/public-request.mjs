// The first request for a public page renders it for everyone, and request headers can affect the
// result. For example, Next copies a nonce from Content-Security-Policy, and lays out the head by
// User-Agent.

/** These headers select a variant of a cached page, and do not affect how it is rendered. */
const ALLOWED_HEADERS = [
  'accept-encoding',
  'if-none-match',
  'if-modified-since',
  'rsc',
  'next-router-prefetch',
  'next-router-segment-prefetch',
]

/**
 * A moved page's redirect is cached without the query. This adds it back, because it holds an ad's
 * tags and click id.
 * @type {(response: import('node:http').ServerResponse, query: string) => void}
 */
function keepQueryInRedirect(response, query) {
  response.writeHead = new Proxy(response.writeHead, {
    apply(writeHead, _, args) {
      const [target] = [response.getHeader('location')].flat()
      if (target) response.setHeader('location', `${target}${query}`)
      return Reflect.apply(writeHead, response, args)
    },
  })
}

/**
 * Removes everything specific to the visitor from a request for a public page. Returns false if it
 * has sent a response instead.
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:http').ServerResponse} response
 * @param {string} path
 */
export function preparePublicRequest(request, response, path) {
  const { method, url = '', headers } = request
  // Next would render the page again for each such request, to look for a server action.
  if (method !== 'GET' && method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end('This page can only be read.')
    return false
  }
  // A proxy that ignores Vary must not cache the router's data under the page's own URL.
  if (headers.rsc && !/[?&]_rsc($|[=&])/.test(url)) {
    response.writeHead(307, { Location: `${path}?_rsc`, 'Cache-Control': 'no-store' }).end()
    return false
  }
  if (!headers.rsc && url.includes('?')) keepQueryInRedirect(response, url.slice(url.indexOf('?')))
  const kept = ALLOWED_HEADERS.filter((name) => name in headers).map((name) => [
    name,
    headers[name],
  ])
  request.headers = { host: 'localhost', ...Object.fromEntries(kept) }
  return true
}
