import { useSyncExternalStore } from 'react'
import { keep, recall } from './storage'

const KEY = 'consent'
const ASK_AGAIN_MS = 183 * 86_400_000
const CHANGED = 'consent-changed'

/** For a browser that keeps nothing. */
let chosenHere: boolean | undefined

export const hasPrivacyControl = () =>
  Boolean((navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl)

function read(): boolean | undefined {
  if (hasPrivacyControl()) return false
  const choice = recall<{ given: boolean; at: number }>(KEY)
  return choice && Date.now() - choice.at < ASK_AGAIN_MS ? choice.given : chosenHere
}

export function choose(given: boolean) {
  chosenHere = given
  keep(KEY, { given, at: Date.now() })
  dispatchEvent(new Event(CHANGED))
}

function subscribe(notify: () => void) {
  const listening = new AbortController()
  addEventListener(CHANGED, notify, listening)
  addEventListener('storage', notify, listening)
  return () => listening.abort()
}

/** The visitor's choice in any tab, or nothing while there is none. */
export const useConsent = () => useSyncExternalStore(subscribe, read, () => undefined)
