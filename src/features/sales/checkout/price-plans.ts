import type { Offer } from '@/features/catalog/departures/offer'
import { PLANS, quoteFor, type Order, type Plan } from '@/features/sales/bookings/quote'
import type { Schedule } from '@/features/sales/statement/schedule'
import { statementOf, type Account } from '@/features/sales/statement/statement'

/** Leaves out each plan that comes to the same payments as an earlier one. */
export function distinctPlans(accounts: (Account & { plan: Plan; schedule: Schedule })[]) {
  const all = accounts.map(({ plan, ...account }) => ({
    plan,
    statement: statementOf(account),
    firstPaymentCents: account.schedule[0]?.amountCents ?? 0,
  }))
  const dates = all.map(({ statement }) => JSON.stringify(statement.schedule))
  return all.filter((_, index) => dates.indexOf(dates[index] ?? '') === index)
}

/** An order's statement under each plan that makes a difference to it. The first is the usual one. */
export function pricePlans(
  offer: Offer,
  { groupSize, ...order }: Omit<Order, 'travellers' | 'plan'> & { groupSize: number },
) {
  const terms = { ...offer, seatPriceCents: offer.priceCents, seatFeeCents: offer.dueNowCents }
  const travellers = Array.from({ length: groupSize }, (_, index) => String(index))
  return distinctPlans(
    PLANS.map((plan) => ({
      plan,
      ...quoteFor(terms, { ...order, travellers, plan }, offer.today),
    })),
  )
}

export type PricedPlan = ReturnType<typeof pricePlans>[number]
