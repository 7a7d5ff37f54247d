import { processWide } from '../base/process-wide.mjs'

/** `outage.ts` keeps it current. The web server reads it too, so this is JavaScript. */
export const outage = processWide('outage', {
  isDown: false,
  /** When the database answered again after it was last lost. Infinity while it is lost. */
  backAt: -Infinity,
  waiting: /** @type {Set<() => void>} */ (new Set()),
})

/**
 * Whether the database can have caused a failure. Connections are lost seconds before an outage is
 * certain, and work that failed during one may end after it.
 * @param {number} since A reading of `performance.now()`.
 */
export const wasLostSince = (since) => outage.isDown || outage.backAt >= since

export const OUTAGE_HEADERS = { 'Cache-Control': 'no-store', 'Retry-After': '10' }
