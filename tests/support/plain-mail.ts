/** A mail's name and values, for tests of delivery. No rule makes this one stale. */
export const plainMail = ['departureCancelledWaiting', { tour: 'Hello', dates: '1–2 May' }] as const
