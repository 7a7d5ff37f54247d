export const MAX_REDIRECTS = 10_000
export const MAX_FOLDERS = 100
export const MAX_ADDRESS_LENGTH = 1000
export const MAX_PARAMETERS = 10

/** How many redirects a new one may lead through. It keeps the check of a long list linear. */
export const MAX_HOPS = 20
