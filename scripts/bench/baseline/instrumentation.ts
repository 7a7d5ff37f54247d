// Turbopack looks for this file in parent folders too, and would take the site's.
export function register() {}
