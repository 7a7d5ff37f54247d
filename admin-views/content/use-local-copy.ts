import { useEffectEvent, useForm } from '@payloadcms/ui'
import { useEffect, useState } from 'react'

type Copy = { at: string; values: object }

/** Storage errors are ignored, because a browser may block storage and the form must still work. */
function inStorage<T>(work: (storage: Storage) => T) {
  try {
    return work(localStorage)
  } catch {
    return undefined
  }
}

/**
 * Keeps unsaved values in the browser, for exits that no warning can stop: the Back button, a
 * crash, and Payload's redirect when the session expires. `found` is the copy that an earlier visit
 * left.
 */
export function useLocalCopy(key: string, edits: number, isUnsaved: boolean) {
  const { getData } = useForm()
  const [found, setFound] = useState(() =>
    inStorage((storage) => JSON.parse(storage.getItem(key) ?? 'null') as Copy | null),
  )
  const forget = () => void inStorage((storage) => storage.removeItem(key))

  const renew = useEffectEvent(() => {
    const copy = isUnsaved ? { at: new Date().toISOString(), values: getData() } : found
    if (copy) inStorage((storage) => storage.setItem(key, JSON.stringify(copy)))
    else forget()
  })
  useEffect(() => {
    if (edits) renew()
  }, [edits, isUnsaved])

  function dismiss() {
    setFound(null)
    forget()
  }

  return { found, dismiss }
}
