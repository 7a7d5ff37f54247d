// This empty proxy must exist. Turbopack searches parent folders too, and would otherwise use the
// site's proxy.
export function proxy() {}

export const config = { matcher: '/never-asked-for' }
