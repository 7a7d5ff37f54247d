import type { Instalment } from '@/features/sales/statement/schedule'
import { statementOf, unpaidInstalments } from '@/features/sales/statement/statement'
import type { Day } from '@/lib/base/day'
import { sumOf } from '@/lib/base/money'
import type { Booking } from '@/payload-types'

export type ChasedInstalment = Instalment & {
  /** The last payment is the balance. */
  isLast: boolean
  /** What is unpaid of the instalments before this one. */
  earlierCents: number
}

/**
 * The unpaid instalments to remind of, soonest first. Of those that have fallen due only the latest
 * is kept, because its reminders also ask for the earlier ones.
 */
export function chasedInstalments(booking: Booking, today: Day): ChasedInstalment[] {
  const unpaid = unpaidInstalments(statementOf(booking))
  const latestDue = unpaid.findLastIndex(({ dueDate }) => dueDate <= today)
  return unpaid
    .map(({ dueDate, amountCents }, index) => ({
      dueDate,
      amountCents,
      isLast: index === unpaid.length - 1,
      earlierCents: sumOf(unpaid.slice(0, index)),
    }))
    .slice(Math.max(0, latestDue))
}
