// Next loads this file as it is, outside its bundles, so it is JavaScript and its state is global.
import { LRUCache } from 'lru-cache'

/** @typedef {{ lastModified: number, value: { status?: number } | null }} Entry */

const createState = () => ({
  pages: /** @type {LRUCache<string, Entry>} */ (new LRUCache({ max: 500 })),
  // Kept apart, so that a scan of unknown paths cannot push real pages out.
  missing: /** @type {LRUCache<string, Entry>} */ (new LRUCache({ max: 50 })),
  /** Pages that were asked for since the last edit. */
  requested: /** @type {LRUCache<string, true>} */ (new LRUCache({ max: 5000 })),
})

const shared = /** @type {{ concreteTrailsPages?: ReturnType<typeof createState> }} */ (globalThis)
const { pages, missing, requested } = (shared.concreteTrailsPages ??= createState())

/** Drops every cached page. Unlike `revalidatePath`, it works outside a request too. */
export function forgetPages() {
  pages.clear()
  missing.clear()
  requested.clear()
}

/** Next's `cacheHandler`: rendered pages, in memory only. */
export default class PageCache {
  /** @param {string} key */
  async get(key) {
    requested.set(key, true)
    return pages.get(key) ?? missing.get(key) ?? null
  }

  /**
   * @param {string} key
   * @param {Entry['value']} value
   */
  async set(key, value) {
    // A page that was being rendered while an edit landed may show the old content.
    if (!requested.has(key)) return
    const [store, other] = value?.status === 404 ? [missing, pages] : [pages, missing]
    other.delete(key)
    store.set(key, { value, lastModified: Date.now() })
  }

  async revalidateTag() {
    forgetPages()
  }

  resetRequestCache() {}
}
