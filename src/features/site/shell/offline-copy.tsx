'use client'
import { usePathname } from 'next/navigation'
import { useEffect, useSyncExternalStore } from 'react'
import { isPublicPage } from '@/features/platform/page-registry/private-paths'

function onConnectionChange(notify: () => void) {
  const listening = new AbortController()
  addEventListener('online', notify, listening)
  addEventListener('offline', notify, listening)
  return () => listening.abort()
}

/** Asks the service worker to keep each visited page, and says so when the visitor is offline. */
export function OfflineCopy() {
  const path = usePathname()
  const online = useSyncExternalStore(
    onConnectionChange,
    () => navigator.onLine,
    () => true,
  )

  useEffect(() => {
    if (!('serviceWorker' in navigator) || !isPublicPage(path)) return
    const keep = async () => {
      await navigator.serviceWorker.register('/sw.js')
      const { active } = await navigator.serviceWorker.ready
      const [arrival] = performance.getEntriesByType('navigation')
      const loadedAs = arrival && new URL(arrival.name)
      active?.postMessage({
        page: path,
        loadedAs: loadedAs?.pathname === path ? loadedAs.href : undefined,
        files: performance.getEntriesByType('resource').map(({ name }) => name),
      })
    }
    // Errors are ignored, because the site must also work in browsers that block service workers.
    const start = () => void keep().catch(() => undefined)
    if (document.readyState === 'complete') start()
    addEventListener('load', start)
    return () => removeEventListener('load', start)
  }, [path])

  return online ? null : (
    <p className="offline small" role="status">
      You are offline. Seats and prices may have changed.
    </p>
  )
}
