export const MAX_MONTHS = 120

export const retained = {
  inquiries: {
    label: 'Inquiries',
    words: ['inquiry', 'inquiries'],
    stays: 'One that a booking was entered from stays.',
  },
  waitingList: {
    label: 'Waiting-list entries',
    words: ['waiting-list entry', 'waiting-list entries'],
    stays: 'For a party that has a place, or waits for you, the time starts when the tour ends.',
  },
  checkouts: {
    label: 'Unpaid checkouts',
    words: ['unpaid checkout', 'unpaid checkouts'],
    stays: 'One that has had money on it, or needs attention, stays.',
  },
  subscribers: {
    label: 'Unconfirmed subscribers',
    words: ['unconfirmed subscriber', 'unconfirmed subscribers'],
    stays: 'Imported ones count too. Those who confirmed or unsubscribed stay.',
  },
} as const

export type Kind = keyof typeof retained
export type ByKind<T = number> = Record<Kind, T>

export const kinds = Object.keys(retained) as Kind[]

export const byKind = <T>(value: (kind: Kind) => T) =>
  Object.fromEntries(kinds.map((kind) => [kind, value(kind)])) as ByKind<T>

/** A tour runs about once a year, and people who ask often come the year after. */
export const DEFAULT_MONTHS: ByKind = {
  inquiries: 24,
  waitingList: 6,
  checkouts: 6,
  subscribers: 3,
}
