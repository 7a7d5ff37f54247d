'use client'
import { useDocumentInfo } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useEffect } from 'react'

/** Payload does not render the panels again after a save, so they would show the former names and address. */
export function FollowSaves({ renderedAt }: { renderedAt: string }) {
  const savedAt = useDocumentInfo().data?.updatedAt as string | undefined
  const { refresh } = useRouter()
  useEffect(() => {
    if (savedAt && savedAt > renderedAt) refresh()
  }, [savedAt, renderedAt, refresh])
  return null
}
