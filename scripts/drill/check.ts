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
