import type { Day } from '@/lib/base/day'
import { formatEuros, sumOf } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { LABELS, notesOf, standingLines, totalCents, type HasLines, type Line } from './lines'
import {
  lessFromStart,
  scheduleOf,
  unpaidParts,
  withFirstRaised,
  type Instalment,
  type Schedule,
} from './schedule'

/** Unless the booking has lapsed: total − paid + being refunded = due. */
export type Statement = {
  lines: { label: string; amountCents: number }[]
  totalCents: number
  paidCents: number
  refundingCents: number
  /** Negative if too much has been paid. */
  dueCents: number
  schedule: Schedule
}

/** A booking, or the quote of a checkout that has made none yet. */
export type Account = HasLines &
  Pick<Booking, 'schedule'> &
  Partial<Pick<Booking, 'status' | 'paidCents' | 'returningCents'>>

/** Lines of these kinds are counted, as in "Seat, 2 × €1,450". */
const isCounted = ({ kind }: Line) => kind === 'seat' || kind === 'room' || kind === 'extra'

function shownLines(account: Account): Statement['lines'] {
  const notes = notesOf(account)
  const groups = new Map<string, Line[]>()
  // A move or a hand-over writes the seats again, after any discount.
  const seatsFirst = standingLines(account).sort(
    (a, b) => Number(b.kind === 'seat') - Number(a.kind === 'seat'),
  )
  for (const line of seatsFirst) {
    const label = notes[line.id] ?? line.label
    const key = `${isCounted(line)} ${label}`
    groups.set(key, [...(groups.get(key) ?? []), { ...line, label }])
  }
  return [...groups.values()].flatMap((lines) => {
    const [first] = lines as [Line]
    const amountCents = sumOf(lines)
    if (!isCounted(first)) {
      // The owner may refund more than was paid for a cancelled seat.
      const isGift = amountCents < 0 && first.kind === 'cancellation-charge'
      return amountCents ? { label: isGift ? LABELS.goodwill : first.label, amountCents } : []
    }
    if (lines.length === 1) return { label: first.label, amountCents }
    const isOnePrice = lines.every((line) => line.amountCents === first.amountCents)
    const label = isOnePrice
      ? `${first.label}, ${lines.length} × ${formatEuros(first.amountCents)}`
      : `${first.label} × ${lines.length}`
    return { label, amountCents }
  })
}

/** Goodwill and kept charges concern money that has been paid, so they change the earliest dates. */
function shownSchedule(account: Account, total: number): Schedule {
  const stored = scheduleOf(account)
  const difference = total - sumOf(stored)
  const schedule =
    account.status === 'cancelled' || total < 0
      ? stored.slice(0, 1).map(({ dueDate }) => ({ dueDate, amountCents: total }))
      : difference > 0
        ? withFirstRaised(stored, difference)
        : lessFromStart(stored, -difference)
  return schedule.filter(({ amountCents }) => amountCents)
}

/** The one statement that checkout, the private page, the admin and mail all print. */
export function statementOf(account: Account): Statement {
  const total = totalCents(account)
  const paidCents = account.paidCents ?? 0
  const refundingCents = account.returningCents ?? 0
  return {
    lines: shownLines(account),
    totalCents: total,
    paidCents,
    refundingCents,
    dueCents: account.status === 'expired' ? 0 : total - paidCents + refundingCents,
    schedule: shownSchedule(account, total),
  }
}

/** What is still to be paid, and when. Payments count towards the earliest dates first. */
export function unpaidInstalments({ schedule, dueCents }: Statement): Schedule {
  // After a lost dispute, more can be due than the total.
  const beyondTotal = Math.max(0, dueCents - sumOf(schedule))
  return withFirstRaised(unpaidParts(schedule, dueCents), beyondTotal).filter(
    ({ amountCents }) => amountCents > 0,
  )
}

/** All that must have been paid by the end of `day`, and has not. */
export const dueByCents = (statement: Statement, day: Day) =>
  sumOf(unpaidInstalments(statement).filter(({ dueDate }) => dueDate <= day))

/** What to ask for: all that is due by today, or else the next instalment. */
export function nextPayment(statement: Statement, today: Day): Instalment | undefined {
  const [next] = unpaidInstalments(statement)
  return next && { ...next, amountCents: dueByCents(statement, today) || next.amountCents }
}
