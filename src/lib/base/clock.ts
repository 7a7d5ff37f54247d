export const MINUTE_MS = 60_000
export const HOUR_MS = 60 * MINUTE_MS
export const DAY_MS = 24 * HOUR_MS

let fixed: Date | undefined

/** The current time. Business rules use only this, so that tests can set it. */
export const now = (): Date => (fixed ? new Date(fixed) : new Date())

export const inMs = (ms: number) => new Date(now().getTime() + ms)
export const msAgo = (ms: number) => inMs(-ms)

/** For tests: freezes the clock at an instant. Pass undefined to let it run again. */
export const setClock = (instant: Date | undefined) => {
  fixed = instant
}
