'use client'
import { useFormInitializing } from '@payloadcms/ui'
import { useEffect } from 'react'

/** Puts the cursor in the title of a new article. */
export function FocusTitle() {
  const initializing = useFormInitializing()
  useEffect(() => {
    const title = document.querySelector<HTMLInputElement>('#field-title')
    if (!initializing && title && !title.value) title.focus()
  }, [initializing])
  return null
}
