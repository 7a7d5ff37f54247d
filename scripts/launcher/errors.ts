/** A failure that the user can mend, told in one line without a stack. */
export class LaunchError extends Error {}

/** A program failed and has already said why. */
export class ReportedError extends Error {}

export const reasonOf = (error: unknown) =>
  (error instanceof Error ? error.message : String(error)).trim().split('\n')[0]
