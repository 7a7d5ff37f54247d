import { addDays, daysBetween, type Day } from '@/lib/base/day'
import { splitCents, sumOf } from '@/lib/base/money'
import type { Booking } from '@/payload-types'

export type Instalment = { dueDate: Day; amountCents: number }

/** Soonest first. The first is what was due on booking, and stays even if that is nothing. */
export type Schedule = Instalment[]

/** The stored schedule sums to `priceCents`. The statement's also has goodwill and kept charges. */
export const scheduleOf = ({ schedule }: Pick<Booking, 'schedule'>) => (schedule ?? []) as Schedule

export const laterOf = (one: Day, other: Day) => (one > other ? one : other)
export const earlierOf = (one: Day, other: Day) => (one < other ? one : other)

/** Sorts all but the first by date, joins those of one day, and leaves out those of nothing. */
export function tidied([first, ...rest]: Schedule): Schedule {
  if (!first) return []
  const byDay = new Map([[first.dueDate, first.amountCents]])
  for (const { dueDate, amountCents } of rest.filter((each) => each.amountCents)) {
    const day = laterOf(dueDate, first.dueDate)
    byDay.set(day, (byDay.get(day) ?? 0) + amountCents)
  }
  // Not `localeCompare`, whose first use holds up a phone while the booking form starts.
  return [...byDay]
    .map(([dueDate, amountCents]) => ({ dueDate, amountCents }))
    .sort((a, b) => daysBetween(b.dueDate, a.dueDate))
}

export const withInstalment = (schedule: Schedule, dueDate: Day, amountCents: number) =>
  tidied([...schedule, { dueDate, amountCents }])

export const withFirstRaised = (schedule: Schedule, cents: number): Schedule =>
  schedule.map((each, index) => (index ? each : { ...each, amountCents: each.amountCents + cents }))

/** What is left of each instalment once `cents` are taken off, soonest first. */
export function lessFromStart(schedule: Schedule, cents: number): Schedule {
  let left = Math.max(0, cents)
  return schedule.map(({ dueDate, amountCents }) => {
    const taken = Math.min(left, Math.max(0, amountCents))
    left -= taken
    return { dueDate, amountCents: amountCents - taken }
  })
}

export const lessFromEnd = (schedule: Schedule, cents: number) =>
  tidied(lessFromStart(schedule.toReversed(), cents).toReversed())

/** The same dates, with `cents` spread over them in the same proportions. */
export function scaledTo(schedule: Schedule, cents: number): Schedule {
  const amounts = splitCents(
    cents,
    schedule.map(({ amountCents }) => amountCents),
  )
  return schedule.map(({ dueDate }, index) => ({ dueDate, amountCents: amounts[index] ?? 0 }))
}

/** The part of each instalment that is unpaid, when `dueCents` is unpaid in all. */
export const unpaidParts = (schedule: Schedule, dueCents: number) =>
  lessFromStart(schedule, sumOf(schedule) - dueCents)

const MIN_DAYS_APART = 14

/**
 * Spreads an amount over at most `parts` dates, evenly spaced from today to the last day. All but
 * the last are whole euros. With little time left there are fewer.
 */
export function instalmentPlan(cents: number, parts: number, today: Day, lastDay: Day): Schedule {
  const days = daysBetween(today, lastDay)
  const count = Math.max(1, Math.min(parts, Math.floor(days / MIN_DAYS_APART)))
  const each = Math.floor(cents / count / 100) * 100
  return Array.from({ length: count }, (_, index) => ({
    dueDate: addDays(today, Math.round((days * (index + 1)) / count)),
    amountCents: index < count - 1 ? each : cents - each * (count - 1),
  }))
}
