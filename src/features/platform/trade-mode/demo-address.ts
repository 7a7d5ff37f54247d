/** Demo people live under a top-level domain that is reserved, and so can reach nobody. */
export const DEMO_DOMAIN = 'demo.invalid'

export const isDemoAddress = (email: string) => email.endsWith(`@${DEMO_DOMAIN}`)
