/** The key under which a form sends the values that it loaded, as JSON. */
export const BASE = '_base'

/** The key under which a form sends the user's `Choice` for each conflict. */
export const CONFLICTS = '_conflicts'

export type Side = 'mine' | 'theirs'

/** A choice applies only while the conflict's description still equals `shown`. */
export type Choice = { keep: Side; shown: string }
