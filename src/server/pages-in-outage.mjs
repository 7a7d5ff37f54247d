// A page that needs the database gets a 503 during an outage, which tells a search engine to keep
// the page and come back. API requests are handled in `src/lib/runtime/outage.ts`.
import { outage, OUTAGE_HEADERS, wasLostSince } from '../lib/runtime/outage-state.mjs'

/**
 * @typedef {import('node:http').IncomingMessage} Request
 * @typedef {import('node:http').ServerResponse} Response
 */

const NON_PAGE_PATHS = /^\/(api|paypal|media|_next)\//
const ADMIN = /^\/admin($|[/?])/

/** Longer than it takes to notice an outage, and far longer than a cached page takes. */
const STUCK_AFTER_MS = 4000

/** Longer than a page takes to end once one of its queries has failed. */
const JUST_LOST_MS = 5000

/** Next gives a 500 to every page that fails, and does not say why. */
const isDueToOutage = (/** @type {number} */ status) =>
  status === 500 && wasLostSince(performance.now() - JUST_LOST_MS)

const NOTICE = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Back in a minute</title>
<body style="margin:12vh 6vw;background:#faf8f3;color:#1a1917;font:1.2rem/1.5 sans-serif"><main>
<h1>Back in a minute</h1><p>We cannot reach our database. Please <a href="">try again</a> in a minute.</p>
</main></body></html>`

/** @param {Response} response */
const refuse = (response) =>
  response
    .writeHead(503, { ...OUTAGE_HEADERS, 'Content-Type': 'text/html; charset=utf-8' })
    .end(NOTICE)

/**
 * Returns true if it has sent the 503 in place of Next's answer.
 * @type {(response: Response, status: number) => boolean}
 */
export function refuseFailure(response, status) {
  const isOutage = isDueToOutage(status)
  if (isOutage) refuse(response)
  return isOutage
}

/**
 * The same for a private page, which Next streams to the visitor itself.
 * @param {Response} response
 */
function relabelFailure(response) {
  response.writeHead = new Proxy(response.writeHead, {
    apply(writeHead, _, args) {
      const given = isDueToOutage(args[0]) ? [503, 'Service Unavailable', OUTAGE_HEADERS] : args
      return Reflect.apply(writeHead, response, given)
    },
  })
}

/**
 * Without this, a page would wait for as long as the database is frozen.
 * @param {Response} response
 */
export function refuseIfStuck(response) {
  const timer = setInterval(() => {
    // An answer that was queued on a dropped connection never closes.
    if (response.headersSent) clearInterval(timer)
    else if (outage.isDown) refuse(response)
  }, STUCK_AFTER_MS)
  response.on('close', () => clearInterval(timer))
}

/**
 * Returns true if it has sent the 503. Otherwise it watches Next's response, in case an outage
 * affects it.
 * @type {(request: Request, response: Response) => boolean}
 */
export function refusePageInOutage({ url = '' }, response) {
  if (NON_PAGE_PATHS.test(url)) return false
  // The admin sends a 200 before it queries the database, and treats a failed lookup as "not signed
  // in".
  if (outage.isDown && ADMIN.test(url)) {
    refuse(response)
    return true
  }
  relabelFailure(response)
  refuseIfStuck(response)
  return false
}
