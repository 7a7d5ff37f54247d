import type { Payload } from 'payload'
import { departurePath } from '@/features/catalog/departures/addresses'
import { addDays, formatDay } from '@/lib/base/day'
import { groupBy } from '@/lib/base/lists'
import { idOf } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import { billOf, formatAmount } from './cost-rules'
import { bookingsOn, costsWhere, departuresWhere, seatsSold } from './queries'

const DAYS_AHEAD = 14

/** For the owner's Today screen: the unpaid costs that are due soon or overdue, earliest first. */
export async function suppliersToPay(payload: Payload) {
  const today = operatorDay()
  const costs = await costsWhere(payload, {
    dueDate: { greater_than: '', less_than_equal: addDays(today, DAYS_AHEAD) },
    or: [{ paidDate: { exists: false } }, { paidDate: { equals: '' } }],
  })
  if (!costs.length) return []
  const ids = costs.map(({ departure }) => idOf(departure))
  const departures = await departuresWhere(payload, { id: { in: ids } })
  const bookings = groupBy(await bookingsOn(payload, departures), ({ departure }) => departure)
  return costs
    .map((cost) => ({ cost, dueDate: cost.dueDate ?? today }))
    .sort((a, b) => a.dueDate.localeCompare(b.dueDate))
    .flatMap(({ cost, dueDate }) => {
      const departure = departures.find(({ id }) => id === cost.departure)
      if (!departure) return []
      const travellers = seatsSold(bookings.get(departure.id) ?? [])
      const cents = billOf(cost, { travellers, isCancelled: Boolean(departure.cancelledAt) })
      if (!cents) return []
      const when = `${dueDate < today ? 'overdue since' : 'due on'} ${formatDay(dueDate)}`
      return {
        title: `${cost.supplier}: ${cost.name}`,
        detail: `${formatAmount(cents, cost.currency)}, ${when}. ${departure.name}`,
        href: `${departurePath(departure.id, 'costs')}#costs`,
      }
    })
}
