'use client'
import { RefreshRouteOnSave } from '@payloadcms/live-preview-react'
import { useRouter } from 'next/navigation'
import { useHydrated } from '@/ui/use-hydrated'

/** Redraws the live preview whenever the editor's draft is saved. */
export function RefreshOnSave() {
  const { refresh } = useRouter()
  return useHydrated() && <RefreshRouteOnSave refresh={refresh} serverURL={location.origin} />
}
