// The browser loads this file too.
export const MAX_STARS = 5
export const MAX_NAME = 80
export const MAX_TEXT = 3000
export const MAX_REASON = 1000
