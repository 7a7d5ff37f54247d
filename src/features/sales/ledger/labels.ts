export const entryKinds = {
  charge: 'Payment',
  refund: 'Refund',
  'refund-failed': 'Refund failed',
  'dispute-opened': 'Dispute opened',
  dispute: 'Withdrawn in a dispute',
  'dispute-reversed': 'Returned after a dispute',
  correction: 'Correction',
}

export const paymentMethods = {
  stripe: 'Card or wallet',
  paypal: 'PayPal',
  transfer: 'Bank transfer',
  cash: 'Cash',
  elsewhere: 'Paid elsewhere',
}

/** The methods that staff record themselves. They can be corrected, and are refunded by hand. */
export const RECORDED_METHODS = ['transfer', 'cash', 'elsewhere'] as const

export type RecordedMethod = (typeof RECORDED_METHODS)[number]
