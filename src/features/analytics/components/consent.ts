import { useSyncExternalStore } from 'react'
import { writeStorage, readStorage } from './storage'

const KEY = 'consent'
const ASK_AGAIN_MS = 183 * 86_400_000
const CHANGED = 'consent-changed'

/** The choice made on this page, for a browser that blocks storage. */
let chosenHere: boolean | undefined

export const hasPrivacyControl = () =>
  Boolean((navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl)

function read(): boolean | undefined {
  if (hasPrivacyControl()) return false
  const choice = readStorage<{ given: boolean; at: number }>(KEY)
  return choice && Date.now() - choice.at < ASK_AGAIN_MS ? choice.given : chosenHere
}

export function setConsentChoice(given: boolean) {
  chosenHere = given
  writeStorage(KEY, { given, at: Date.now() })
  dispatchEvent(new Event(CHANGED))
}

function subscribe(notify: () => void) {
  const listening = new AbortController()
  addEventListener(CHANGED, notify, listening)
  addEventListener('storage', notify, listening)
  return () => listening.abort()
}

/** The visitor's choice, kept in step across tabs. Undefined until they have chosen. */
export const useConsent = () => useSyncExternalStore(subscribe, read, () => undefined)
