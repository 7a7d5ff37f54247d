import type { Margin } from '@/features/office/books/margins'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'

type Selling = Pick<Margin, 'breakEven' | 'capacity' | 'travellers'> & { hasCosts: boolean }

/** How many more seats a departure needs, and why. Undefined once it can sell no more. */
export function breakEvenText({ breakEven, capacity, travellers, hasCosts }: Selling) {
  if (!breakEven) return undefined
  if (!hasCosts) return { answer: 'No costs yet', reason: 'Add its costs to see what it needs.' }
  const { seatsNeeded, seatMarginCents } = breakEven
  const each =
    seatMarginCents > 0
      ? `Each further seat adds ${formatEuros(seatMarginCents)} before payment fees.`
      : 'A seat costs you at least as much as its price.'
  if (seatsNeeded === null) return { answer: 'Cannot break even', reason: each }
  if (seatsNeeded === 0) return { answer: 'Breaks even', reason: each }
  const unsold = capacity - travellers
  return {
    answer: count(seatsNeeded, 'more seat'),
    reason: seatsNeeded > unsold ? `It has only ${count(unsold, 'seat')} left. ${each}` : each,
  }
}
