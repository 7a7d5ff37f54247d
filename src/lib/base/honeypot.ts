/** A form field that people never see and robots fill. No browser or password manager knows the name. */
export const HONEYPOT = 'leave_this_empty'
