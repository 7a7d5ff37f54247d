// Whoever asks first has a public page rendered for everyone, and Next lets headers shape it: it
// copies a nonce from Content-Security-Policy, for one, and lays out the head by User-Agent.

/** These choose among the forms of a finished page, and play no part in rendering it. */
const HARMLESS = [
  'accept-encoding',
  'if-none-match',
  'if-modified-since',
  'rsc',
  'next-router-prefetch',
  'next-router-segment-prefetch',
]

/**
 * A moved page's redirect is cached without a query, and an ad's tags and click id are in that.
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
 * Strips a request for a public page of all that is the visitor's own. Gives false if it has
 * answered instead.
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:http').ServerResponse} response
 * @param {string} path
 */
export function preparePublicRequest(request, response, path) {
  const { method, url = '', headers } = request
  // Next would render the page anew for each, in search of a server action.
  if (method !== 'GET' && method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end('This page can only be read.')
    return false
  }
  // A proxy that ignores Vary must not file the router's data under the page's own address.
  if (headers.rsc && !/[?&]_rsc($|[=&])/.test(url)) {
    response.writeHead(307, { Location: `${path}?_rsc`, 'Cache-Control': 'no-store' }).end()
    return false
  }
  if (!headers.rsc && url.includes('?')) keepQueryInRedirect(response, url.slice(url.indexOf('?')))
  const kept = HARMLESS.filter((name) => name in headers).map((name) => [name, headers[name]])
  request.headers = { host: 'localhost', ...Object.fromEntries(kept) }
  return true
}
