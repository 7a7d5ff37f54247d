// The server loads this file outside Next's bundles, so it is JavaScript and its state is global.
import { processWide } from '../lib/base/process-wide.mjs'
import { contentVersion, FRESH_MS } from '../lib/runtime/content-version.mjs'

/** Next is asked for this in place of every unknown path, so that they share one cached 404. */
export const NO_SUCH_PAGE = '/no/such/page'

/**
 * @typedef {{ paths: Set<string>, version: number, at: number }} Known
 * @typedef {{ list?: () => Promise<string[]>, known?: Known, isLoading?: boolean }} State
 */
const shared = processWide('paths', /** @type {State} */ ({}))

/** @param {State['list']} list */
export function listPagesWith(list) {
  shared.list = list
}

async function reload() {
  if (!shared.list || shared.isLoading) return
  shared.isLoading = true
  const asked = { version: contentVersion(), at: Date.now() }
  // If the list cannot be loaded, every path is rendered, and rendering reports the error.
  const paths = await shared.list().catch(() => undefined)
  if (paths) shared.known = { ...asked, paths: new Set(paths) }
  shared.isLoading = false
}

/**
 * Never waits for the database: while the list is out of date, any path may be a page.
 * @param {string} path
 */
export function mayBePage(path) {
  const known = shared.known?.version === contentVersion() ? shared.known : undefined
  if (!known || Date.now() - known.at >= FRESH_MS) void reload()
  return !known || known.paths.has(path)
}
