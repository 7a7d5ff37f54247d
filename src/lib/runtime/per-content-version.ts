import type { Payload } from 'payload'
import { currentEdition, FRESH_MS } from '../../server/page-cache.mjs'

/** Remembers a read of the site's content for as long as a page made from it would be cached. */
export function perEdition<T>(load: (payload: Payload) => Promise<T>) {
  let kept: { value: Promise<T>; edition: number; at: number } | undefined
  return (payload: Payload) => {
    const [edition, at] = [currentEdition(), performance.now()]
    if (kept?.edition === edition && at - kept.at < FRESH_MS) return kept.value
    const value = load(payload)
    kept = { value, edition, at }
    value.catch(() => {
      if (kept?.value === value) kept = undefined
    })
    return value
  }
}
