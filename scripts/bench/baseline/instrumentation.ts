// This empty file must exist. Turbopack searches parent folders too, and would otherwise use the
// site's file.
export function register() {}
