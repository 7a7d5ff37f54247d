import { stillOwedCents } from '@/features/sales/amendments/cancellation-rules'
import { splitCents } from '@/lib/base/money'
import type { Booking } from '@/payload-types'

export type Totals = Pick<Booking, 'status' | 'paidCents' | 'returningCents' | 'dueCents'>

/**
 * What a booking brings in, paid or not: its statement's total. For a cancelled booking that is
 * what was kept. A booking that still sits on a cancelled departure is to get everything back.
 */
export function revenueCents(booking: Totals, isDepartureCancelled: boolean) {
  const { status, paidCents, returningCents, dueCents } = booking
  const counts = status === 'cancelled' || (status === 'confirmed' && !isDepartureCancelled)
  return counts ? (paidCents ?? 0) - (returningCents ?? 0) + (dueCents ?? 0) : 0
}

/** The part of a booking's payments that is still its travellers': all but what a cancellation kept. */
export const heldCents = (booking: Totals) => stillOwedCents(booking)

/** Splits a campaign's spend over departures, by the seats that it sold on each. */
export function shareOfSpend(spentCents: number, sales: { departure: string; seats: number }[]) {
  // The order decides who gets an odd cent, so it must be the same on every screen.
  const sorted = sales.toSorted((a, b) => a.departure.localeCompare(b.departure))
  const shares = splitCents(
    spentCents,
    sorted.map(({ seats }) => seats),
  )
  return sorted.map((sale, index) => ({ ...sale, amountCents: shares[index] ?? 0 }))
}

export type BreakEven = {
  /** What one more seat adds to the margin, before its payment's fee. */
  seatMarginCents: number
  /** Null if no number of seats would do. */
  seatsNeeded: number | null
}

export function breakEven(marginCents: number, priceCents: number, seatCostCents: number) {
  const seatMarginCents = priceCents - seatCostCents
  const seats = seatMarginCents > 0 ? Math.ceil(-marginCents / seatMarginCents) : null
  return { seatMarginCents, seatsNeeded: marginCents >= 0 ? 0 : seats } satisfies BreakEven
}
