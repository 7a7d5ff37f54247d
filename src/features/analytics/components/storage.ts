import { VISIT_COOKIE } from '../limits'

/** Storage errors are ignored here and below, because a browser may block storage. */
export function readStorage<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '') as T
  } catch {
    return undefined
  }
}

export function writeStorage(key: string, value: unknown) {
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value))
    else localStorage.removeItem(key)
  } catch {
    // See above.
  }
}

/** The cookie tells the server which visit a form comes from. An empty id removes the cookie. */
export function setVisitCookie(id: string) {
  document.cookie = `${VISIT_COOKIE}=${id}; path=/; samesite=lax; max-age=${id ? 1800 : 0}`
}
