import {
  nextPayment,
  statementOf,
  type Account,
  type Statement,
} from '@/features/sales/statement/statement'
import type { Day } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'

/** Stripe cannot charge less than this. What remains after a short transfer can be less. */
export const MIN_CARD_CENTS = 50

const MIN_PART_CENTS = 100

/** What the private page asks for, and between which amounts a traveller may choose instead. */
export type AmountRange = { dueCents: number; leastCents: number; mostCents: number }

/** `toConfirmCents` is what the booking still needs in order to be confirmed. */
export const amountRange = (account: Account, today: Day, toConfirmCents: number) =>
  rangeOf(statementOf(account), today, toConfirmCents)

export function rangeOf(statement: Statement, today: Day, toConfirmCents = 0): AmountRange {
  const dueCents = Math.max(toConfirmCents, nextPayment(statement, today)?.amountCents ?? 0)
  return {
    dueCents,
    leastCents: Math.max(toConfirmCents, Math.min(dueCents, MIN_PART_CENTS)),
    mostCents: Math.max(dueCents, statement.dueCents),
  }
}

export function whyNotPayable({ dueCents, leastCents, mostCents }: AmountRange, cents: number) {
  if (cents === dueCents) return undefined
  if (cents < leastCents) return `Please pay at least ${formatEuros(leastCents)}.`
  if (cents > mostCents) return `Only ${formatEuros(mostCents)} is left to pay.`
  const rest = mostCents - cents
  return rest > 0 && rest < MIN_CARD_CENTS
    ? `That would leave ${formatEuros(rest)}, which is too little to pay by card later.`
    : undefined
}
