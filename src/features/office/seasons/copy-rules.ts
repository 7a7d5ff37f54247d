import { formatDates, startTimeOf } from '@/features/catalog/departures/offer'
import { findContradiction } from '@/features/catalog/departures/rules'
import { addDays, addMonths, daysBetween, type Day } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { idOf } from '@/lib/cms/relation'
import type { Departure } from '@/payload-types'
import type { Keep } from './schema'

const MIN_PRICE_CENTS = 100
const MAX_YEARS_AHEAD = 10

/** 52 weeks, which ends one or two days before the same date. */
const SAME_WEEKDAY_DAYS = 364

/** 29 February becomes 28 February. */
export const aYearOn = (day: Day, keep: Keep) =>
  keep === 'date' ? addMonths(day, 12) : addDays(day, SAME_WEEKDAY_DAYS)

/** A private trip's departure is unlisted, and so is a demo one. */
export const canBeCopied = ({ unlisted, isDemo }: Departure) => !unlisted && !isDemo

export type Choice = { source: Departure; startDate?: Day; priceCents?: number }

/**
 * The days and prices of a copy. Every day moves as far as the first, so the trip keeps its length
 * and its deadlines keep their distance. The early price keeps its saving.
 */
function termsOf({ source, ...choice }: Choice, startDate: Day, today: Day) {
  const moved = (day: Day) => addDays(day, daysBetween(source.startDate, startDate))
  const priceCents = choice.priceCents ?? source.priceCents
  const deadline = source.bookingDeadline ? moved(source.bookingDeadline) : undefined
  const earlyLastDay = source.earlyLastDay ? moved(source.earlyLastDay) : undefined
  const isEarly = earlyLastDay && earlyLastDay >= today
  return {
    startDate,
    endDate: moved(source.endDate),
    startTime: startTimeOf(source),
    priceCents,
    bookingDeadline: deadline && deadline > today ? deadline : undefined,
    earlyLastDay: isEarly ? earlyLastDay : undefined,
    earlyPriceCents:
      isEarly && source.earlyPriceCents
        ? source.earlyPriceCents + priceCents - source.priceCents
        : undefined,
  }
}

export type Terms = ReturnType<typeof termsOf>

export type Copy = {
  /** Of the departure that is copied. */
  id: string
  updatedAt: string
  terms: Terms
  notes: string[]
  /** The departure that makes this copy needless. */
  existing?: { id: string; dates: string }
  /** Why it cannot be made. */
  problem?: string
}

function problemWith(source: Departure, terms: Terms, today: Day) {
  if (!canBeCopied(source)) return 'An unlisted departure or a private trip is not copied.'
  if (terms.startDate <= today) return 'The first day must be after today.'
  if (Math.min(terms.priceCents, terms.earlyPriceCents ?? Infinity) < MIN_PRICE_CENTS)
    return `The price, and any early price, must be at least ${formatEuros(MIN_PRICE_CENTS)}.`
  return findContradiction({ ...source, ...terms })?.[1]
}

function notesOn(source: Departure, terms: Terms, others: Departure[]) {
  const overlap = others.find(
    (other) =>
      !other.copiedFrom && other.startDate <= terms.endDate && other.endDate >= terms.startDate,
  )
  return [
    source.bookingDeadline &&
      !terms.bookingDeadline &&
      'Its booking deadline would have passed, so it has none.',
    source.earlyLastDay &&
      !terms.earlyLastDay &&
      'Its early price would have ended, so it has none.',
    source.isSample && 'It is a sample too, and takes no real payment until you untick Sample.',
    overlap && `This tour already runs on ${formatDates(overlap)}.`,
  ].filter((note): note is string => Boolean(note))
}

const startOf = (timing: Parameters<typeof startTimeOf>[0]) =>
  `${timing.startDate} ${startTimeOf(timing) ?? ''}`

/** What copying would do. `stored` holds the departures of the same tours, and all earlier copies. */
export function planCopies(choices: Choice[], stored: Departure[], keep: Keep, today: Day): Copy[] {
  const lastDay = addMonths(today, 12 * MAX_YEARS_AHEAD)
  const taken = new Set<string>()
  return choices.map((choice) => {
    const { source } = choice
    const usualDay = aYearOn(source.startDate, keep)
    const wanted = choice.startDate || usualDay
    const isTooFar = wanted > lastDay
    const terms = termsOf(choice, isTooFar ? usualDay : wanted, today)
    const copy = { id: source.id, updatedAt: source.updatedAt, terms, notes: [] }
    const others = stored.filter(
      (other) =>
        other.id !== source.id &&
        idOf(other.tour) === idOf(source.tour) &&
        !other.cancelledAt &&
        (!other.unlisted || other.copiedFrom),
    )
    const earlier = stored.find(({ copiedFrom }) => copiedFrom === source.id)
    if (!earlier && isTooFar)
      return { ...copy, problem: `The first day must be within ${MAX_YEARS_AHEAD} years.` }
    const existing = earlier ?? others.find((other) => startOf(other) === startOf(terms))
    if (existing) return { ...copy, existing: { id: existing.id, dates: formatDates(existing) } }
    if (terms.startDate === source.startDate)
      return { ...copy, problem: 'Choose another first day than the one that it has.' }
    const start = `${idOf(source.tour)} ${startOf(terms)}`
    const problem = taken.has(start)
      ? 'Another copy of this tour starts on the same day. Change one, or leave it out.'
      : problemWith(source, terms, today)
    taken.add(start)
    return { ...copy, problem, notes: notesOn(source, terms, others) }
  })
}
