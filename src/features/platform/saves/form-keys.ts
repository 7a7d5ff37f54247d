/** Sent with a form's values: the values that it started from, as JSON. */
export const BASE = '_base'

/** Sent with a form's values: for each conflict that the user was shown, their `Choice`. */
export const CONFLICTS = '_conflicts'

export type Side = 'mine' | 'theirs'

/** It counts only while the conflict still reads as `shown`. */
export type Choice = { keep: Side; shown: string }
