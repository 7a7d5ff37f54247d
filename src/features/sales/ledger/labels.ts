import { formatEuros } from '@/lib/base/money'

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

/** A provider may report money in another currency. */
export const formatAmount = ({
  amountCents,
  currency,
}: {
  amountCents: number
  currency: string
}) =>
  currency === 'eur' ? formatEuros(amountCents) : `${amountCents / 100} ${currency.toUpperCase()}`

/** The methods that staff record themselves. They can be corrected, and are refunded by hand. */
export const RECORDED_METHODS = ['transfer', 'cash', 'elsewhere'] as const

export type RecordedMethod = (typeof RECORDED_METHODS)[number]
