import { useEffect, useEffectEvent } from 'react'

/** `history.back()` takes effect later, and would close an overlay that was opened meanwhile. */
let wentBack: Promise<unknown> = Promise.resolve()

/** Gives an overlay that fills the screen an entry in the history, so that Back closes it. */
export function useCloseOnBack(isOpen: boolean, close: () => void) {
  const onBack = useEffectEvent(close)
  useEffect(() => {
    if (!isOpen) return
    const open = new AbortController()
    void wentBack.then(() => {
      if (open.signal.aborted) return
      history.pushState({ isOverlay: true }, '')
      addEventListener('popstate', onBack, open)
      open.signal.onabort = () => {
        if (!history.state?.isOverlay) return
        wentBack = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }))
        history.back()
      }
    })
    return () => open.abort()
  }, [isOpen])
}
