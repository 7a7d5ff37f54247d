// Next loads this file as it is, outside its bundles, so it is JavaScript and its state is global.
import { LRUCache } from 'lru-cache'
import { processWide } from '../lib/base/process-wide.mjs'
import { contentVersion, FRESH_MS, raiseContentVersion } from '../lib/runtime/content-version.mjs'
import { NO_SUCH_PAGE } from './page-paths.mjs'

/** @typedef {{ lastModified: number, value: { status?: number } | null }} Entry */

const state = processWide('pages', {
  /** The content version that `pages` and `missing` were made from. */
  version: contentVersion(),
  pages: /** @type {LRUCache<string, Entry>} */ (new LRUCache({ max: 500 })),
  // Kept apart, so that a scan of unknown paths cannot push real pages out.
  missing: /** @type {LRUCache<string, Entry>} */ (new LRUCache({ max: 50 })),
  /** For each page that is being rendered, the content version when it was first asked for. */
  rendering: /** @type {LRUCache<string, number>} */ (new LRUCache({ max: 1000 })),
})
const { pages, missing, rendering } = state

function dropOutdatedPages() {
  if (state.version === contentVersion()) return
  state.version = contentVersion()
  pages.clear()
  missing.clear()
}

/** Next's `cacheHandler`: rendered pages, in memory only. */
export default class PageCache {
  /** @param {string} key */
  async get(key) {
    dropOutdatedPages()
    const entry = pages.get(key) ?? missing.get(key)
    const willRender = !entry || Date.now() - entry.lastModified >= FRESH_MS
    if (willRender && !rendering.has(key)) rendering.set(key, contentVersion())
    return entry ?? null
  }

  /**
   * @param {string} key
   * @param {Entry['value']} value
   */
  async set(key, value) {
    // After notFound() Next sends an empty body, and a page has no other way to set its status.
    // Next builds its response from this same object, even when we do not cache it.
    if (value && key.endsWith(NO_SUCH_PAGE)) value.status = 404
    const startedAt = rendering.get(key) ?? contentVersion()
    rendering.delete(key)
    // A page that was being rendered during an edit may show the old content.
    if (startedAt !== contentVersion()) return
    dropOutdatedPages()
    const [store, other] = value?.status === 404 ? [missing, pages] : [pages, missing]
    other.delete(key)
    store.set(key, { value, lastModified: Date.now() })
  }

  async revalidateTag() {
    raiseContentVersion()
  }

  resetRequestCache() {}
}
