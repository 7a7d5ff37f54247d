import type { Stake } from '@/features/sales/bookings/refund-rules'
import { standingOfKind, type Line } from '@/features/sales/statement/lines'
import {
  lessFromStart,
  scaledTo,
  scheduleOf,
  tidied,
  unpaidParts,
  type Schedule,
} from '@/features/sales/statement/schedule'
import { sumOf } from '@/lib/base/money'
import type { Booking } from '@/payload-types'

/** The payment that confirms the booking loses the seat's share of the booking fee. */
function beforeConfirmation(booking: Booking, seat: Line | undefined, priceCents: number) {
  const [first, ...rest] = scheduleOf(booking)
  if (!first || !rest.length) return scaledTo(scheduleOf(booking), priceCents)
  const share = (seat?.amountCents ?? 0) / (sumOf(standingOfKind(booking, 'seat')) || 1)
  const amountCents = Math.min(priceCents, Math.round(first.amountCents * (1 - share)))
  return tidied([{ ...first, amountCents }, ...scaledTo(rest, priceCents - amountCents)])
}

type Drop = { travellerId: string; stake: Stake; keepMoney: boolean }

/** The others owe what they owed, on the same dates. */
export function scheduleAfterDrop(booking: Booking, drop: Drop): Schedule {
  const { travellerId, stake, keepMoney } = drop
  const seat = standingOfKind(booking, 'seat').find(({ traveller }) => traveller === travellerId)
  const price = Math.max(0, booking.priceCents - stake.priceCents)
  if (booking.status !== 'confirmed') return beforeConfirmation(booking, seat, price)

  const schedule = scheduleOf(booking)
  const before = unpaidParts(schedule, booking.dueCents ?? 0)
  const paid = schedule.map((each, index) => ({
    ...each,
    amountCents: each.amountCents - (before[index]?.amountCents ?? 0),
  }))
  // The booking fee of a seat that was added has a date of its own.
  const unpaidFee = (seat?.joined?.feeCents ?? 0) - stake.paidCents
  const ofOthers = scaledTo(
    lessFromStart(before, Math.min(unpaidFee, stake.priceCents - stake.paidCents)),
    Math.max(0, sumOf(before) - stake.priceCents + stake.paidCents),
  )
  const unpaid = lessFromStart(ofOthers, keepMoney ? stake.paidCents : 0)
  return tidied([...scaledTo(paid, Math.max(0, price - sumOf(unpaid))), ...unpaid])
}
