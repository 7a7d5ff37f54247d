import type { Payload } from 'payload'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { statementOf, unpaidInstalments } from '@/features/sales/statement/statement'
import { modelOf } from '@/lib/db/model'
import { operatorDay } from '@/lib/env/operator-day'

export const OVERDUE = 'overdue'

/**
 * Each unpaid instalment of a confirmed booking whose departure runs, soonest first. Its `month` is
 * `YYYY-MM`, or `OVERDUE` once its day has passed.
 */
export async function instalmentsDue(payload: Payload) {
  const cancelled = await modelOf(payload, 'departures').distinct('_id', {
    cancelledAt: { $ne: null },
  })
  const bookings = await modelOf(payload, 'bookings')
    .find(
      {
        status: 'confirmed',
        dueCents: { $gt: 0 },
        departure: { $nin: cancelled },
        ...countedFilter('bookings'),
      },
      { reference: 1, name: 1, status: 1, lines: 1, schedule: 1, paidCents: 1, returningCents: 1 },
    )
    .lean()
  const today = operatorDay()
  return bookings
    .flatMap(({ _id, reference, name, ...account }) =>
      unpaidInstalments(statementOf(account)).map((instalment) => ({
        ...instalment,
        booking: { id: String(_id), reference, name },
        month: instalment.dueDate < today ? OVERDUE : instalment.dueDate.slice(0, 7),
      })),
    )
    .sort((a, b) => a.dueDate.localeCompare(b.dueDate) || a.booking.id.localeCompare(b.booking.id))
}
