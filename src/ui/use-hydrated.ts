import { useSyncExternalStore } from 'react'

const never = () => () => undefined

/** False while the page must match the server's HTML, then true. */
export const useHydrated = () =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  )
