import { HOUR_MS, msAgo, now } from '@/lib/base/clock'
import { addDays, daysBetween, type Day } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import { hasCents } from '@/providers/ads/conventions'
import type { AccountTerms, LimitChanges, Limits } from '@/providers/ads/types'
import type { Budget } from './rules'

/** In one day, Google may charge twice that day's highest budget, and Meta 1.75 times. */
const MAX_DAILY_CHARGE_FACTOR = 2
const REPORTING_DELAY_MS = 6 * HOUR_MS
const MAX_DAYS = 365

export type Spending = {
  spentCents: number
  /** The highest daily budget of the days whose spend may not be reported yet. */
  peakCents: number
  hasRun: boolean
}

/** Today, and the first day whose spend may not be reported yet. */
export const daysAt = ({ timeZone }: AccountTerms) => ({
  today: dayIn(timeZone, now()),
  firstUnreportedDay: dayIn(timeZone, msAgo(REPORTING_DELAY_MS)),
})

export const roundDown = (cents: number, { currency }: AccountTerms) =>
  hasCents(currency) ? Math.floor(cents) : Math.floor(cents / 100) * 100

export const isCapped = ({ totalCents }: Budget, { leastCapCents = Infinity }: AccountTerms) =>
  totalCents >= leastCapCents

export const capFor = ({ totalCents }: Budget, terms: AccountTerms) =>
  terms.leastCapCents === undefined
    ? undefined
    : Math.max(roundDown(totalCents, terms), terms.leastCapCents)

/**
 * The daily budget at which the remaining money covers two days. Undefined if that is too small.
 */
export function dailyBudgetForRemainder(budget: Budget, spentCents: number, terms: AccountTerms) {
  const most = (budget.totalCents - spentCents) / (2 * MAX_DAILY_CHARGE_FACTOR)
  const least = Math.max(100, Math.min(budget.dailyCents / 10, budget.totalCents / 100))
  return most < least ? undefined : roundDown(Math.min(budget.dailyCents, most), terms)
}

/**
 * Limits under which the network cannot exceed the total, even if this site never contacts it
 * again. Without a spend cap, the end date is the last day that the remaining money covers at the
 * maximum daily charge. Near the end the daily budget drops, so that tomorrow is covered too.
 * Returns undefined if no limits are safe.
 */
export function limitsFor(
  budget: Budget,
  { spentCents, peakCents, hasRun }: Spending,
  terms: AccountTerms,
): Limits | undefined {
  const { today, firstUnreportedDay } = daysAt(terms)
  const { startDate, endDate } = budget
  if (endDate && endDate < today) return undefined
  const firstDay = startDate && startDate > today ? startDate : undefined
  const capCents = capFor(budget, terms)
  if (isCapped(budget, terms)) {
    const dailyCents = roundDown(budget.dailyCents, terms)
    return { dailyCents, capCents, firstDay, lastDay: endDate ?? undefined }
  }

  const from = firstDay ?? today
  const peak = firstDay ? 0 : peakCents
  const usedCents =
    spentCents + (hasRun && firstUnreportedDay < today ? MAX_DAILY_CHARGE_FACTOR * peak : 0)
  // The most that the daily budgets of all the remaining days may add up to.
  const room = (budget.totalCents - usedCents) / MAX_DAILY_CHARGE_FACTOR
  const most = endDate === from ? room : Math.min(room / 2, room - peak)
  const dailyCents = roundDown(Math.min(budget.dailyCents, most), terms)
  if (peak > room || dailyCents < 100 || !dailyBudgetForRemainder(budget, usedCents, terms))
    return undefined
  const moreDays = Math.floor((room - Math.max(peak, dailyCents)) / dailyCents)
  const covered = addDays(from, Math.min(moreDays, MAX_DAYS))
  const lastDay = endDate && endDate < covered ? endDate : covered
  return { dailyCents, capCents, firstDay, lastDay }
}

/** Whether the days after today could, by themselves, take the spend past the total. */
export function overruns(
  budget: Budget,
  { dailyCents, firstDay, lastDay, capCents = Infinity }: Limits,
  spentCents: number,
  today: Day,
) {
  if (capCents <= budget.totalCents) return false
  if (!lastDay) return true
  const days = daysBetween(firstDay && firstDay > today ? firstDay : today, lastDay)
  return days > 0 && spentCents + MAX_DAILY_CHARGE_FACTOR * dailyCents * days > budget.totalCents
}

/**
 * The changes to send. A start date in the past cannot be moved, and a removed start date becomes
 * today.
 */
export function changesBetween(shown: Limits, wanted: Limits, today: Day): LimitChanges {
  const firstDay = wanted.firstDay ?? today
  return {
    ...(wanted.dailyCents !== shown.dailyCents && { dailyCents: wanted.dailyCents }),
    ...(wanted.capCents !== shown.capCents && { capCents: wanted.capCents }),
    ...(wanted.lastDay !== shown.lastDay && { lastDay: wanted.lastDay ?? null }),
    ...((shown.firstDay ?? today) > today && firstDay !== shown.firstDay && { firstDay }),
  }
}
