/** The label of the box. Each consent stores it, so that a later change does not rewrite history. */
export const ADVERTISING_WORDING =
  'You may share my contact details with Google and Meta to show me advertising for your tours. I can withdraw this at any time.'
