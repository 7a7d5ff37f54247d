import { DAY_MS } from '@/lib/base/clock'

/** About five months of asking. Stripe allows an average of 500 reads for each payment. */
const MAX_READS = 30

/** When to ask again about a fee that is not final: after 20 seconds at first, and weekly in the end. */
export const nextRead = (reads: number, at: Date) =>
  reads < MAX_READS
    ? new Date(at.getTime() + Math.min(20_000 * 4 ** (reads - 1), 7 * DAY_MS))
    : null
