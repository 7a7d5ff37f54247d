import { formatCents, formatEuros } from '@/lib/base/money'
import type { Cost } from '@/payload-types'

export const costBases = { departure: 'Fixed', traveller: 'For each traveller' }

/** Far above the limit for euros, because one euro buys thousands of some currencies. */
export const MAX_COST_CENTS = 999_999_999_999

export type CostTerms = Pick<
  Cost,
  'per' | 'currency' | 'plannedCents' | 'rate' | 'actualCents' | 'actualRate'
>

/** What a cost depends on: the seats sold, and whether the departure runs. */
export type Run = { travellers: number; isCancelled: boolean }

/** A rate is how much of the currency one euro buys. */
const inEuros = (cents: number, rate: number | null | undefined) => Math.round(cents / (rate ?? 1))

/** The plan for these travellers, in the cost's own currency. */
export const plannedBill = ({ per, plannedCents }: CostTerms, travellers: number) =>
  plannedCents * (per === 'traveller' ? travellers : 1)

/** What the supplier is to get, in the cost's own currency. A cancelled departure has no plan. */
export const billOf = (cost: CostTerms, { travellers, isCancelled }: Run) =>
  cost.actualCents ?? (isCancelled ? 0 : plannedBill(cost, travellers))

/** A cost in euros. The margin uses `countedCents`: the actual cost, or the plan until there is one. */
export function costInEuros(cost: CostTerms, run: Run) {
  const planned = inEuros(plannedBill(cost, run.travellers), cost.rate)
  const actual =
    cost.actualCents == null ? null : inEuros(cost.actualCents, cost.actualRate ?? cost.rate)
  return {
    plannedCents: planned,
    actualCents: actual,
    countedCents: actual ?? (run.isCancelled ? 0 : planned),
  }
}

/** What one more traveller would add to the costs, in euros. */
export const costOfSeatCents = (costs: CostTerms[]) =>
  costs
    .filter(({ per }) => per === 'traveller')
    .reduce((sum, { plannedCents, rate }) => sum + inEuros(plannedCents, rate), 0)

/** €1,450 or GEL 1,450 */
export const formatAmount = (cents: number, currency: string) =>
  currency.toUpperCase() === 'EUR'
    ? formatEuros(cents)
    : formatCents(cents, `${currency.toUpperCase()} `)
