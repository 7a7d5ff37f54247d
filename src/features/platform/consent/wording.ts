/**
 * The checkbox's label. Each consent stores a copy, so that it still shows what was agreed to if
 * the label changes.
 */
export const ADVERTISING_WORDING =
  'You may share my contact details with Google and Meta to show me advertising for your tours. I can withdraw this at any time.'
