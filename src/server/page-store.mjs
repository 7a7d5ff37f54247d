// Even for a page in its cache, Next routes, runs proxy.ts, hashes and compresses on every request.
// So no visitor's request for a public page reaches it. The store asks Next itself, and keeps the
// finished answer.
import { LRUCache } from 'lru-cache'
import { contentVersion } from '../lib/runtime/content-version.mjs'
import { finishAnswer } from './finished-answer.mjs'
import { NO_SUCH_PAGE } from './page-paths.mjs'

/**
 * A page's path, and the headers that choose its document or a part of the router's data.
 * @typedef {{ path: string, headers: Record<string, string> }} Wanted
 * @typedef {import('./finished-answer.mjs').Finished} Finished
 * @typedef {{ answer: Finished, version: number, until: number }} Kept
 */

/** Short, so that Next is still asked often enough to render a page again on time. */
const TRUST_MS = 1000

const MAX_BYTES = 48 * 1024 * 1024
const HEADER_BYTES = 8 * 1024

/** @param {Kept} kept */
const sizeOf = ({ answer: { body, gzip, br } }) =>
  HEADER_BYTES + body.length + (gzip?.body.length ?? 0) + (br?.body.length ?? 0)

/** @param {Wanted} wanted */
const keyOf = ({ path, headers }) => `${path}\n${Object.values(headers).join('\n')}`

/**
 * Of the 404s only the shared one is kept, so that a scan cannot push real pages out.
 * @type {(wanted: Wanted, answer: Finished) => boolean}
 */
const mayKeep = ({ path }, { status, headers, body }) =>
  (status === 200 || (status === 404 && path === NO_SUCH_PAGE && body.length > 0)) &&
  String(headers['cache-control']).startsWith('public') &&
  !headers['set-cookie']

/** @param {import('./ask-next.mjs').Ask} askNext */
export function createPageStore(askNext) {
  /** @type {LRUCache<string, Kept>} */
  const pages = new LRUCache({ maxSize: MAX_BYTES, sizeCalculation: sizeOf })
  /** @type {Map<string, Promise<Kept>>} */
  const asking = new Map()

  /** @type {(key: string, wanted: Wanted) => Promise<Kept>} */
  async function ask(key, wanted) {
    const version = contentVersion()
    const plain = await askNext(wanted.path, wanted.headers)
    const answer = await finishAnswer(plain, pages.peek(key)?.answer)
    // Any other answer is about to be replaced, or may come from a render that began before an edit.
    const isSettled = answer.headers['x-nextjs-cache'] === 'HIT'
    const kept = { answer, version, until: isSettled ? performance.now() + TRUST_MS : 0 }
    if (mayKeep(wanted, answer)) pages.set(key, kept)
    else pages.delete(key)
    return kept
  }

  return {
    /**
     * The answer, if it can be sent without asking Next.
     * @param {Wanted} wanted
     */
    peek(wanted) {
      const kept = pages.get(keyOf(wanted))
      return kept?.version === contentVersion() && performance.now() < kept.until
        ? kept.answer
        : undefined
    },

    /**
     * Asks Next, once for all who wait. Nobody gets what was asked for before an edit that they
     * came after.
     * @param {Wanted} wanted
     */
    async load(wanted) {
      const key = keyOf(wanted)
      const version = contentVersion()
      for (;;) {
        const pending = asking.get(key) ?? ask(key, wanted).finally(() => asking.delete(key))
        asking.set(key, pending)
        const kept = await pending
        if (kept.version >= version) return kept.answer
      }
    },
  }
}

/** @typedef {ReturnType<typeof createPageStore>} PageStore */
