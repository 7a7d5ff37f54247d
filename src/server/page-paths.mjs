// The server loads this file outside Next's bundles, so it is JavaScript and its state is global.
import { processWide } from '../lib/base/process-wide.mjs'
import { currentEdition, FRESH_MS } from './page-cache.mjs'

/**
 * @typedef {{ paths: Set<string>, edition: number, at: number }} Known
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
  const asked = { edition: currentEdition(), at: Date.now() }
  // Without the list each path is rendered, and that reports the fault.
  const paths = await shared.list().catch(() => undefined)
  if (paths) shared.known = { ...asked, paths: new Set(paths) }
  shared.isLoading = false
}

/**
 * Never waits for the database: while the list is out of date, any path may be a page.
 * @param {string} path
 */
export function mayBePage(path) {
  const known = shared.known?.edition === currentEdition() ? shared.known : undefined
  if (!known || Date.now() - known.at >= FRESH_MS) void reload()
  return !known || known.paths.has(path)
}
