import { firstPaymentDue, stateAt } from '@/features/sales/bookings/rules'
import { statementOf, unpaidInstalments } from '@/features/sales/statement/statement'
import type { Day } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking } from '@/payload-types'

type Money = { day: Day; amountCents: number }

export type Fit = { fits: boolean; reason: string }

/** A lapsed booking owes nothing, but its booker pays what it asked for. */
export const statementAsAsked = (booking: Booking) =>
  statementOf(booking.status === 'expired' ? { ...booking, status: 'held' } : booking)

/** What a booker would send: the next payment, or that with each later one. Lowest first. */
function askedAmounts(booking: Booking) {
  let sum = 0
  const sums = unpaidInstalments(statementAsAsked(booking)).map(
    ({ amountCents }) => (sum += amountCents),
  )
  const first = booking.status === 'confirmed' ? 0 : firstPaymentDue(booking)
  return [first, ...sums].filter(Boolean).sort((a, b) => a - b)
}

function whyNotPayable(booking: Booking, { day }: Money, at: Date) {
  const state = stateAt(booking, at)
  if (state === 'cancelled') return 'The booking is cancelled. Recording this does not renew it.'
  if (state === 'processing') return 'Another payment for this booking is being processed.'
  if (state === 'expired' && day > operatorDay(new Date(booking.holdUntil ?? 0)))
    return 'It came after the hold had lapsed. If you record it, you then decide about the seats.'
  return undefined
}

function whyNoFit(asked: number[], before: number, cents: number) {
  const left = asked.map((amount) => amount - before).filter((amount) => amount > 0)
  const [next] = left
  const all = left.at(-1)
  const after = before ? ' after this file’s other lines' : ''
  if (!next || !all) return `Nothing is due on this booking${after}.`
  if (cents > all)
    return `It is ${formatEuros(cents - all)} more than the ${formatEuros(all)} that is due${after}.`
  return cents < next
    ? `It is ${formatEuros(next - cents)} less than the next payment of ${formatEuros(next)}${after}.`
    : `The next payment${after} is ${formatEuros(next)}, and ${formatEuros(all)} is due in all.`
}

/**
 * Says for each of a booking's new transfers whether it fits. They fit as far as they add up to an
 * amount that was asked for, so two travellers can each send half.
 */
export function fitsOf(booking: Booking, transfers: Money[], at: Date): Fit[] {
  const asked = askedAmounts(booking)
  let sum = 0
  const sums = transfers.map(({ amountCents }) => (sum += amountCents))
  const lastFitting = sums.findLastIndex((each) => asked.includes(each))
  let paid = sums[lastFitting] ?? 0
  return transfers.map((transfer, index) => {
    const obstacle = whyNotPayable(booking, transfer, at)
    if (obstacle) return { fits: false, reason: obstacle }
    if (index > lastFitting) {
      if (!asked.includes(paid + transfer.amountCents))
        return { fits: false, reason: whyNoFit(asked, paid, transfer.amountCents) }
      paid += transfer.amountCents
    }
    const reason =
      stateAt(booking, at) === 'expired'
        ? 'It came before the hold lapsed, so it confirms the booking if the seats are still free.'
        : lastFitting > 0 && index <= lastFitting
          ? 'With this booking’s other lines, the amount fits.'
          : 'The amount fits.'
    return { fits: true, reason }
  })
}
