import type { Payment } from '@/payload-types'

type Entry = Pick<Payment, 'amountCents' | 'adjustmentCents' | 'currency'>

const sum = (entries: Entry[], field: 'amountCents' | 'adjustmentCents') =>
  entries
    .filter(({ currency }) => currency === 'eur')
    .reduce((total, entry) => total + (entry[field] ?? 0), 0)

/** Money in less money out. An entry in another currency is on record, but pays for nothing. */
export const netPaidCents = (entries: Entry[]) => sum(entries, 'amountCents')

/** The price, plus adjustments, less net paid. A goodwill refund carries an equal adjustment, and so creates no debt. */
export const dueCents = (priceCents: number, entries: Entry[]) =>
  priceCents + sum(entries, 'adjustmentCents') - netPaidCents(entries)

/** The part of a refund that lowers the price: all of it, less what gives back an overpayment. */
export const goodwillCents = (refundCents: number, priceCents: number, entries: Entry[]) =>
  Math.max(0, refundCents + Math.min(0, dueCents(priceCents, entries)))
