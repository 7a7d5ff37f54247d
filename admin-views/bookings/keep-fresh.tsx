'use client'
import { useFormModified } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useEffect } from 'react'

/** Reloads the screen's data now and then, unless that would undo someone's typing. */
export function KeepFresh() {
  const modified = useFormModified()
  const { refresh } = useRouter()
  useEffect(() => {
    const timer = modified ? undefined : setInterval(refresh, 3000)
    return () => clearInterval(timer)
  }, [modified, refresh])
  return null
}
