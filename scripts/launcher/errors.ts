/** An error that the user can fix. It is printed without a stack trace. */
export class LaunchError extends Error {}

/** A child program failed and has already printed its error. */
export class ReportedError extends Error {}

export const reasonOf = (error: unknown) =>
  (error instanceof Error ? error.message : String(error)).trim().split('\n')[0]
