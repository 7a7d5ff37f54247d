'use client'
import { usePathname } from 'next/navigation'
import { useHydrated } from '@/ui/use-hydrated'

/** All unknown paths share one page, so only the browser knows which was asked for. */
export function MissingReason() {
  const path = usePathname()
  const hydrated = useHydrated()
  return hydrated && path.startsWith('/legal/')
    ? "The legal document you're looking for doesn't exist."
    : 'There is nothing at this address. It may have been mistyped, or the page taken down.'
}
