import { VISIT_COOKIE } from '../limits'

/** Where a browser forbids storage, nothing is kept and nothing fails. */
export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '') as T
  } catch {
    return undefined
  }
}

export function keep(key: string, value: unknown) {
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value))
    else localStorage.removeItem(key)
  } catch {
    // See above.
  }
}

/** It tells the server which visit a form comes from. An empty id removes it. */
export function setVisitCookie(id: string) {
  document.cookie = `${VISIT_COOKIE}=${id}; path=/; samesite=lax; max-age=${id ? 1800 : 0}`
}
