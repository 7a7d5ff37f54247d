import { processWide } from '@/lib/base/process-wide.mjs'

/** What has happened to the seat maps since the availability in memory was last updated. */
export const seatChanges = processWide('seat changes', {
  /** Whether MongoDB is reporting every change to this process. */
  isWatched: false,
  /** Goes up with each change. */
  count: 0,
  /** The departures whose seats have changed. Undefined if any of them may have. */
  departures: undefined as Set<string> | undefined,
})

/** Call it after the commit. Without an id, any departure may have changed. */
export function noteSeatChange(departureId?: string) {
  seatChanges.count++
  if (departureId) seatChanges.departures?.add(departureId)
  else seatChanges.departures = undefined
}

/** Returns the changes so far, and starts a new list. */
export function takeSeatChanges() {
  const { count, departures } = seatChanges
  seatChanges.departures = new Set()
  return { count, departures }
}
