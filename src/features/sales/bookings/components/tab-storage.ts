import { useSyncExternalStore } from 'react'

/** One text that survives a reload, and ends with the tab. */
export function tabStorage(name: string) {
  const listeners = new Set<() => void>()
  // The fallback for browsers that block sessionStorage.
  let inMemory: string | null = null

  function read() {
    try {
      return sessionStorage.getItem(name) ?? inMemory
    } catch {
      return inMemory
    }
  }

  function write(text: string | null) {
    inMemory = text
    try {
      if (text) sessionStorage.setItem(name, text)
      else sessionStorage.removeItem(name)
    } catch {
      // The copy in memory serves until the page is left.
    }
    listeners.forEach((listener) => listener())
  }

  function subscribe(listener: () => void) {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }

  const useText = () => useSyncExternalStore(subscribe, read, () => null)
  return { read, write, useText, removeScript: `try{sessionStorage.removeItem('${name}')}catch{}` }
}
