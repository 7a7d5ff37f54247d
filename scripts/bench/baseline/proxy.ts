// Turbopack looks for this file in parent folders too, and would take the site's.
export function proxy() {}

export const config = { matcher: '/never-asked-for' }
