import type { Payment } from '@/payload-types'

type Entry = Pick<Payment, 'amountCents' | 'adjustmentCents' | 'currency'>

const sum = (entries: Entry[], field: 'amountCents' | 'adjustmentCents') =>
  entries
    .filter(({ currency }) => currency === 'eur')
    .reduce((total, entry) => total + (entry[field] ?? 0), 0)

/** Money in minus money out. Entries in currencies other than euros are not counted. */
export const netPaidCents = (entries: Entry[]) => sum(entries, 'amountCents')

/** By how much goodwill refunds have lowered the price. Zero or negative. */
export const adjustmentCents = (entries: Entry[]) => sum(entries, 'adjustmentCents')

/**
 * The price, plus adjustments, minus net paid. A goodwill refund has an adjustment of the same
 * amount, so it does not add to what is due.
 */
export const dueCents = (priceCents: number, entries: Entry[]) =>
  priceCents + adjustmentCents(entries) - netPaidCents(entries)

/** How much of a refund lowers the price: all except the part that returns an overpayment. */
export const goodwillCents = (refundCents: number, priceCents: number, entries: Entry[]) =>
  Math.max(0, refundCents + Math.min(0, dueCents(priceCents, entries)))

/** The date of the first payment that stands, if staff dated it back to before `startedAt`. */
export function backdatedSale(entries: Payment[], startedAt: string) {
  const isCorrected = ({ providerId }: Payment) =>
    entries.some((each) => each.kind === 'correction' && each.providerId === providerId)
  const dates = entries
    .filter(
      (entry) => entry.kind === 'charge' && entry.paidAt < entry.createdAt && !isCorrected(entry),
    )
    .map(({ paidAt }) => paidAt)
  return dates.sort().find((paidAt) => paidAt < startedAt) ?? null
}
