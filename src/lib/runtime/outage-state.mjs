import { processWide } from '../base/process-wide.mjs'

/** `outage.ts` keeps it current. The web server reads it too, so this is JavaScript. */
export const outage = processWide('outage', {
  isDown: false,
  /** When the connections were last lost, which is seconds before an outage is certain. */
  lostAt: -Infinity,
  waiting: /** @type {Set<() => void>} */ (new Set()),
})

export const OUTAGE_HEADERS = { 'Cache-Control': 'no-store', 'Retry-After': '10' }
