import { HOUR_MS, msAgo, now } from '@/lib/base/clock'
import { addDays, daysBetween, type Day } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import { hasCents } from '@/providers/ads/conventions'
import type { AccountTerms, LimitChanges, Limits } from '@/providers/ads/types'
import type { Budget } from './rules'

/** Google may charge twice a day's highest budget, and Meta 1.75 times. */
const WORST_DAY = 2
const REPORTING_DELAY_MS = 6 * HOUR_MS
const MOST_DAYS = 365

export type Spending = {
  spentCents: number
  /** The highest daily budget of the days whose spend may not be reported yet. */
  peakCents: number
  hasRun: boolean
}

/** Today, and the first day whose spend may not be reported yet. */
export const daysAt = ({ timeZone }: AccountTerms) => ({
  today: dayIn(timeZone, now()),
  unsettled: dayIn(timeZone, msAgo(REPORTING_DELAY_MS)),
})

export const roundDown = (cents: number, { currency }: AccountTerms) =>
  hasCents(currency) ? Math.floor(cents) : Math.floor(cents / 100) * 100

export const isCapped = ({ totalCents }: Budget, { leastCapCents = Infinity }: AccountTerms) =>
  totalCents >= leastCapCents

export const capFor = ({ totalCents }: Budget, terms: AccountTerms) =>
  terms.leastCapCents === undefined
    ? undefined
    : Math.max(roundDown(totalCents, terms), terms.leastCapCents)

/** The daily budget at which what is left covers two days, unless that is too little to run on. */
export function dailyForRest(budget: Budget, spentCents: number, terms: AccountTerms) {
  const most = (budget.totalCents - spentCents) / (2 * WORST_DAY)
  const least = Math.max(100, Math.min(budget.dailyCents / 10, budget.totalCents / 100))
  return most < least ? undefined : roundDown(Math.min(budget.dailyCents, most), terms)
}

/**
 * Limits under which the network cannot pass the total, whether or not it hears from us again.
 * Without a cap, that is the last day that what is left covers even if every day is a worst one.
 * Near the end the daily budget drops, so that tomorrow is covered too. Undefined if none is safe.
 */
export function limitsFor(
  budget: Budget,
  { spentCents, peakCents, hasRun }: Spending,
  terms: AccountTerms,
): Limits | undefined {
  const { today, unsettled } = daysAt(terms)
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
  const usedCents = spentCents + (hasRun && unsettled < today ? WORST_DAY * peak : 0)
  // The daily budgets of all the days to come may add up to this.
  const room = (budget.totalCents - usedCents) / WORST_DAY
  const most = endDate === from ? room : Math.min(room / 2, room - peak)
  const dailyCents = roundDown(Math.min(budget.dailyCents, most), terms)
  if (peak > room || dailyCents < 100 || !dailyForRest(budget, usedCents, terms)) return undefined
  const moreDays = Math.floor((room - Math.max(peak, dailyCents)) / dailyCents)
  const covered = addDays(from, Math.min(moreDays, MOST_DAYS))
  const lastDay = endDate && endDate < covered ? endDate : covered
  return { dailyCents, capCents, firstDay, lastDay }
}

/** Whether the days after today alone could take it past the total. */
export function overruns(
  budget: Budget,
  { dailyCents, firstDay, lastDay, capCents = Infinity }: Limits,
  spentCents: number,
  today: Day,
) {
  if (capCents <= budget.totalCents) return false
  if (!lastDay) return true
  const days = daysBetween(firstDay && firstDay > today ? firstDay : today, lastDay)
  return days > 0 && spentCents + WORST_DAY * dailyCents * days > budget.totalCents
}

/** A start that has passed cannot be moved, and one that is no longer wanted becomes today. */
export function changesBetween(shown: Limits, wanted: Limits, today: Day): LimitChanges {
  const firstDay = wanted.firstDay ?? today
  return {
    ...(wanted.dailyCents !== shown.dailyCents && { dailyCents: wanted.dailyCents }),
    ...(wanted.capCents !== shown.capCents && { capCents: wanted.capCents }),
    ...(wanted.lastDay !== shown.lastDay && { lastDay: wanted.lastDay ?? null }),
    ...((shown.firstDay ?? today) > today && firstDay !== shown.firstDay && { firstDay }),
  }
}
