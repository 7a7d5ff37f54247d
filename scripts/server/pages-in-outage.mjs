import { outage, OUTAGE_HEADERS } from '../../src/lib/outage-state.mjs'

/**
 * Next gives every page that fails a 500. In an outage it becomes a 503, which tells a search
 * engine to keep the page and come back.
 * @param {import('node:http').ServerResponse} response
 */
export function markOutage(response) {
  response.writeHead = new Proxy(response.writeHead, {
    apply(writeHead, _, [status, ...rest]) {
      if (status !== 500 || !outage.isDown)
        return Reflect.apply(writeHead, response, [status, ...rest])
      return Reflect.apply(writeHead, response, [503, 'Service Unavailable', OUTAGE_HEADERS])
    },
  })
}
