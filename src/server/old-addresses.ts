import type { IncomingMessage, ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Payload } from 'payload'
import { countMissing } from '@/features/catalog/missing-addresses/tally'
import { addressOf } from '@/features/catalog/redirects/address'
import { isOutOfReach } from '@/features/catalog/redirects/address-book'
import { bookInMemory, currentBook, lastBook } from '@/features/catalog/redirects/current-book'
import { destinationOf, type Destination } from '@/features/catalog/redirects/follow'
import { outage } from '@/lib/runtime/outage-state.mjs'

/** Longer than it takes to notice an outage. */
const PATIENCE_MS = 5000

/** The router adds this to a page's address when it navigates. */
const ROUTER_QUERY = /\?_rsc(=[\w-]*)?$/

/** While the database does not answer, the last known redirects go on working. */
async function bookAfterEdit(payload: Payload) {
  if (outage.isDown) return lastBook()
  const tooSlow = sleep(PATIENCE_MS, undefined, { ref: false })
  return (await Promise.race([currentBook(payload).catch(() => undefined), tooSlow])) ?? lastBook()
}

function send(request: IncomingMessage, response: ServerResponse, to: Destination) {
  // The target holds the visitor's query, and a stored redirect could later point the wrong way.
  const headers = { 'Cache-Control': 'no-store', 'Content-Length': 0 }
  // The router's fetch can neither leave the site nor see a fragment. Without data, it loads the
  // address as a document instead.
  if (request.headers.rsc && /^http|#/.test(to.location)) response.writeHead(200, headers).end()
  else response.writeHead(to.isTemporary ? 307 : 308, { ...headers, Location: to.location }).end()
}

/**
 * Redirects a request for an old address, and says whether it has. It waits for the database only
 * after a start or an edit, when no page is cached either. If the request ends in a 404, it counts.
 */
export async function redirectOldAddress(
  payload: Payload,
  request: IncomingMessage,
  response: ServerResponse,
) {
  const { method, url = '', headers } = request
  if ((method !== 'GET' && method !== 'HEAD') || !url.startsWith('/')) return false
  const inMemory = bookInMemory(payload)
  if (inMemory?.pages.has(url.replace(ROUTER_QUERY, ''))) return false
  const address = addressOf(url)
  if (isOutOfReach(address.path)) return false
  const book = inMemory ?? (await bookAfterEdit(payload))
  const destination = book && destinationOf(book, address)
  if (destination) send(request, response, destination)
  else if (method === 'GET' && !headers.rsc && !book?.pages.has(address.path))
    response.on(
      'finish',
      () => response.statusCode === 404 && countMissing(address, headers.referer),
    )
  return Boolean(destination)
}
