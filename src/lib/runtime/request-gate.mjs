// The web server loads this file outside Next's bundles, so it is JavaScript and its state is global.
import { processWide } from '../base/process-wide.mjs'

/**
 * Returns false if it has refused the request, or if the client has disconnected.
 * @typedef {(
 *   request: import('node:http').IncomingMessage,
 *   response: import('node:http').ServerResponse,
 * ) => Promise<boolean>} Admit
 */

/**
 * The check that runs on every request before Next reads it. It needs Payload, so it is set at
 * boot.
 */
export const gate = processWide('gate', /** @type {{ admit?: Admit }} */ ({}))
