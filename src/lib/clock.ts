let fixed: Date | undefined

/** The one source of the time for business rules. */
export const now = (): Date => (fixed ? new Date(fixed) : new Date())

/** Stops the clock at an instant, or lets it run again. For tests. */
export const setClock = (instant: Date | undefined) => {
  fixed = instant
}
