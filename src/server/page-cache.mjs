// Next loads this file as it is, outside its bundles, so it is JavaScript and its state is global.
import { LRUCache } from 'lru-cache'
import { processWide } from '../lib/base/process-wide.mjs'
import { paintingFirst } from '../lib/runtime/paint-first.mjs'

/** @typedef {{ lastModified: number, value: { status?: number, html?: string } | null }} Entry */

/** No page is rendered again sooner than this, unless it is forgotten. */
export const FRESH_MS = 59_000

/** Stands for every unknown path. */
export const NO_SUCH_PAGE = '/no/such/page'

const state = processWide('pages', {
  edition: 0,
  pages: /** @type {LRUCache<string, Entry>} */ (new LRUCache({ max: 500 })),
  // Kept apart, so that a scan of unknown paths cannot push real pages out.
  missing: /** @type {LRUCache<string, Entry>} */ (new LRUCache({ max: 50 })),
  /** For a page that may be rendering: whether an edit has landed since it was first asked for. */
  overtaken: /** @type {LRUCache<string, boolean>} */ (new LRUCache({ max: 1000 })),
})
const { pages, missing, overtaken } = state

/** Changes with every edit. Whatever else is made from the content is good for one edition. */
export const currentEdition = () => state.edition

/** Drops every cached page. Unlike `revalidatePath`, it works outside a request too. */
export function forgetPages() {
  state.edition++
  pages.clear()
  missing.clear()
  for (const key of [...overtaken.keys()]) overtaken.set(key, true)
}

/** Next's `cacheHandler`: rendered pages, in memory only. */
export default class PageCache {
  /** @param {string} key */
  async get(key) {
    const entry = pages.get(key) ?? missing.get(key)
    const willRender = !entry || Date.now() - entry.lastModified >= FRESH_MS
    if (willRender && !overtaken.has(key)) overtaken.set(key, false)
    return entry ?? null
  }

  /**
   * @param {string} key
   * @param {Entry['value']} value
   */
  async set(key, value) {
    // After notFound() Next sends an empty body, and a page has no other way to set its status.
    // Next answers with this very object, also when it is not kept.
    if (value && key.endsWith(NO_SUCH_PAGE)) value.status = 404
    // A page that was being rendered while an edit landed may show the old content.
    const outdated = overtaken.get(key)
    overtaken.delete(key)
    if (outdated) return
    const [store, other] = value?.status === 404 ? [missing, pages] : [pages, missing]
    other.delete(key)
    // Next's own 404 has nothing to paint until its scripts have run.
    const page =
      value?.html && store === pages ? { ...value, html: paintingFirst(value.html) } : value
    store.set(key, { value: page, lastModified: Date.now() })
  }

  async revalidateTag() {
    forgetPages()
  }

  resetRequestCache() {}
}
