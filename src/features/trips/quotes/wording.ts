import type { QuoteState } from './rules'

/** What a client is told about a quote that they cannot accept. */
export const WHY_CLOSED: Record<Exclude<QuoteState, 'sent'>, string> = {
  draft: 'This quote has not been sent yet.',
  paying: 'Your booking of this trip is under way. Its own page says what comes next.',
  accepted: 'You have accepted this quote.',
  expired: 'This quote has expired, and can no longer be accepted.',
  replaced: 'We have sent you a newer version of this quote, so this one cannot be accepted.',
  withdrawn: 'We have withdrawn this quote, so it cannot be accepted.',
}
