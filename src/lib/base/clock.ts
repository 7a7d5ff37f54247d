export const MINUTE_MS = 60_000
export const HOUR_MS = 60 * MINUTE_MS
export const DAY_MS = 24 * HOUR_MS

let fixed: Date | undefined

/** The one source of the time for business rules. */
export const now = (): Date => (fixed ? new Date(fixed) : new Date())

export const inMs = (ms: number) => new Date(now().getTime() + ms)
export const msAgo = (ms: number) => inMs(-ms)

/** Stops the clock at an instant, or lets it run again. For tests. */
export const setClock = (instant: Date | undefined) => {
  fixed = instant
}
