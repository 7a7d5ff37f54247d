/**
 * The name of a hidden form field that only bots fill in. No browser or password manager autofills
 * this name.
 */
export const HONEYPOT = 'leave_this_empty'
