/** Shared by the tracker and the server. */
export const MAX_SECONDS = 4 * 3600
export const MAX_PAGE_VIEWS = 500
export const MAX_PAGES = 50
export const VISIT_COOKIE = 'visit'
export const CLICK_IDS = ['gclid', 'gbraid', 'wbraid', 'fbclid'] as const
