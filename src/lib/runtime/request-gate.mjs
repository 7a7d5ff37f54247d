// The web server loads this file outside Next's bundles, so it is JavaScript and its state is global.
import { processWide } from '../base/process-wide.mjs'

/**
 * Gives false if it has refused the request, or if the sender has gone.
 * @typedef {(
 *   request: import('node:http').IncomingMessage,
 *   response: import('node:http').ServerResponse,
 * ) => Promise<boolean>} Admit
 */

/** What every request passes before Next reads it. It needs Payload, so it is filled in at boot. */
export const gate = processWide('gate', /** @type {{ admit?: Admit }} */ ({}))
