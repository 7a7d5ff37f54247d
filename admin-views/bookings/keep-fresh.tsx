'use client'
import { useRouter } from 'next/navigation'
import { useEffect } from 'react'
import { useUnsavedEdits } from '../saves/use-unsaved-edits'

/** Reloads the screen's data now and then, except while someone is typing. */
export function KeepFresh() {
  const unsaved = useUnsavedEdits()
  const { refresh } = useRouter()
  useEffect(() => {
    const timer = unsaved ? undefined : setInterval(refresh, 3000)
    return () => clearInterval(timer)
  }, [unsaved, refresh])
  return null
}
