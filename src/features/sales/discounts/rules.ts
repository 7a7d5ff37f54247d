import type { Day } from '@/lib/base/day'
import { percentOf } from '@/lib/base/money'
import type { DiscountCode } from '@/payload-types'

export type Discount = Pick<DiscountCode, 'id' | 'code' | 'percent' | 'amountCents'>

/** How a code is stored and compared. */
export const plainCode = (typed: string) => typed.normalize('NFKC').trim().toUpperCase()

/** A code lowers the price of the seats, and never that of rooms or extras. */
export const discountCents = ({ percent, amountCents }: Discount, seatsCents: number) =>
  Math.min(seatsCents, percent ? percentOf(seatsCents, percent) : (amountCents ?? 0))

/** Why the code cannot be used for this tour today, apart from its number of uses. */
export function whyNotValid(code: DiscountCode, tourId: string, today: Day) {
  if (code.firstDay && today < code.firstDay) return 'This code cannot be used yet.'
  if (code.lastDay && today > code.lastDay) return 'This code has expired.'
  if (code.tours?.length && !code.tours.includes(tourId)) return 'This code is for other tours.'
}
