import type { Trip } from '@/features/catalog/departures/queries'
import { basisSentence, cancellationRows } from '@/features/catalog/policies/wording'
import type { Block } from '@/features/platform/papers/paper'
import { now } from '@/lib/base/clock'
import { addDays, formatDay, formatDayRange, type Day } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { dayIn } from '@/lib/base/time-zone'
import type { Booking } from '@/payload-types'
import { noticeEnd, refundCents, wholeStake } from './refund-rules'
import { policyOf } from './rules'

function period(from: Day | undefined, to: Day | undefined) {
  if (from && to) return formatDayRange(from, to)
  if (to) return `Until ${formatDay(to)}`
  return from ? `From ${formatDay(from)}` : 'At any time'
}

/**
 * The booking's cancellation scale in dates and euros, from today on: what goes back of the money
 * paid so far, and of the full price.
 */
export function cancellationScale(booking: Booking, trip: Trip): Block[] {
  const policy = policyOf(booking)
  const today = dayIn(trip.timeZone, now())
  const countsTo = noticeEnd(booking, trip)
  const { priceCents, paidCents } = wholeStake(booking)
  const firstCents = booking.status === 'confirmed' ? 0 : booking.firstPaymentCents
  const soFar = Math.min(priceCents, Math.max(paidCents, firstCents))
  const amounts = [...new Set([soFar, priceCents])].filter(Boolean)
  const lastDays = (policy.refundTiers ?? [])
    .map(({ minDays }) => addDays(countsTo, -minDays))
    .sort()

  const rows = cancellationRows(policy).flatMap(({ notice, refund }, index) => {
    const [before, last] = [lastDays[index - 1], lastDays[index]]
    if (last && last < today) return []
    const from = before && before >= today ? addDays(before, 1) : undefined
    const back = amounts.map((paidCents) =>
      refundCents(policy, { priceCents, paidCents }, last ?? countsTo, countsTo),
    )
    return [[`${period(from, last)}\n${notice}: ${refund}`, ...back.map(formatEuros)]]
  })
  const head = ['When', ...amounts.map((cents) => `Refund if you have paid ${formatEuros(cents)}`)]
  return [
    { type: 'table', head, rows },
    { type: 'note', text: basisSentence(policy) },
  ]
}
