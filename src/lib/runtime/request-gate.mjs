// The web server loads this file outside Next's bundles, so it is JavaScript and its state is global.
import { processWide } from '../base/process-wide.mjs'

/**
 * @typedef {(
 *   request: import('node:http').IncomingMessage,
 *   response: import('node:http').ServerResponse,
 * ) => Promise<boolean>} Check
 */

/**
 * The checks that run on every request before Next reads it. They need Payload, so they are set at
 * boot. `admit` returns false if it has refused the request, or if the client has disconnected.
 * `answer` and `redirect` return true if they have answered.
 */
export const gate = processWide(
  'gate',
  /** @type {{ admit?: Check, answer?: Check, redirect?: Check }} */ ({}),
)
