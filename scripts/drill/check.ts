import type { Evidence } from './evidence'

export type Check = {
  claim: string
  /**
   * The site's background jobs may still fix a failure of this check, so the drill waits for them.
   */
  jobsMayFix?: boolean
  /** One line for each thing that is wrong. */
  problems: (evidence: Evidence) => string[]
  /**
   * Corrupts a copy of the evidence in a way that `problems` must detect. This proves that the
   * check can fail.
   */
  corrupt: (evidence: Evidence) => unknown
}

/** Returns a function that gives the items with a key. A long run has too many to search each time. */
export function groupBy<T>(items: T[], keyOf: (item: T) => unknown) {
  const groups = new Map<unknown, T[]>()
  for (const item of items) {
    const group = groups.get(keyOf(item))
    if (group) group.push(item)
    else groups.set(keyOf(item), [item])
  }
  return (key: unknown) => groups.get(key) ?? []
}
