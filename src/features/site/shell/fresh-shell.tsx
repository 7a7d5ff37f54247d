'use client'
import { useRouter } from 'next/navigation'
import { useEffect } from 'react'

/**
 * The router keeps the layout from page to page. So each page says which header and footer it was
 * rendered with, and fetches them again if the tab shows others.
 */
export function FreshShell({ stamp }: { stamp: string }) {
  const router = useRouter()
  useEffect(() => {
    if (document.body.dataset.shell !== stamp) router.refresh()
  }, [router, stamp])
  return null
}
