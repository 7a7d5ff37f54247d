import type { Payload } from 'payload'
import { contentVersion, FRESH_MS } from './content-version.mjs'

/** Caches a read of the site's content for as long as a page made from it would be cached. */
export function perContentVersion<T>(load: (payload: Payload) => Promise<T>) {
  let kept: { value: Promise<T>; version: number; at: number } | undefined
  return (payload: Payload) => {
    const version = contentVersion()
    const at = performance.now()
    if (kept?.version === version && at - kept.at < FRESH_MS) return kept.value
    const value = load(payload)
    kept = { value, version, at }
    value.catch(() => {
      if (kept?.value === value) kept = undefined
    })
    return value
  }
}
