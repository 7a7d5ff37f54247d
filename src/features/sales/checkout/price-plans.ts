import type { Offer } from '@/features/catalog/departures/offer'
import { PLANS, quoteFor, type Order } from '@/features/sales/bookings/quote'
import { statementOf } from '@/features/sales/statement/statement'

/** An order's statement under each plan that makes a difference to it. The first is the usual one. */
export function pricePlans(
  offer: Offer,
  { groupSize, ...order }: Omit<Order, 'travellers' | 'plan'> & { groupSize: number },
) {
  const terms = { ...offer, seatPriceCents: offer.priceCents, seatFeeCents: offer.dueNowCents }
  const travellers = Array.from({ length: groupSize }, (_, index) => String(index))
  const all = PLANS.map((plan) => {
    const quote = quoteFor(terms, { ...order, travellers, plan }, offer.today)
    const firstPaymentCents = quote.schedule[0]?.amountCents ?? 0
    return { plan, statement: statementOf(quote), firstPaymentCents }
  })
  const dates = all.map(({ statement }) => JSON.stringify(statement.schedule))
  return all.filter((_, index) => dates.indexOf(dates[index] ?? '') === index)
}

export type PricedPlan = ReturnType<typeof pricePlans>[number]
