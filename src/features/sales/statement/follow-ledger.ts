import { sumOf } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import {
  centsOfKind,
  figuresOf,
  LABELS,
  linesOf,
  totalCents,
  type LineKind,
  type NewLine,
} from './lines'

export type Money = {
  paidCents: number
  returningCents: number
  /** By how much the ledger's goodwill refunds have lowered the total. Zero or negative. */
  adjustmentCents: number
  /** Goodwill refunds that are promised and not yet in the ledger. */
  promisedGoodwillCents: number
}

const lineIf = (amountCents: number, kind: LineKind, label: string): NewLine[] =>
  amountCents ? [{ kind, label, amountCents }] : []

/** It has the charge's label, so that the statement shows only what is left of the two. */
function chargeReturned(booking: Booking, cents: number) {
  const charge = linesOf(booking).findLast(
    ({ kind, amountCents }) => kind === 'cancellation-charge' && amountCents > 0,
  )
  return lineIf(cents, 'charge-returned', charge?.label ?? LABELS.cancellationCharge)
}

/** Nothing is ever due on a cancelled booking, so its charge is at most the money that we still have. */
function afterCancelling(booking: Booking, { paidCents, returningCents }: Money) {
  const lines = linesOf(booking)
  const since = lines.slice(lines.findLastIndex(({ kind }) => kind === 'cancelled'))
  const returned = sumOf(since.filter(({ kind }) => kind === 'charge-returned'))
  const due = totalCents(booking) - paidCents + returningCents
  return chargeReturned(booking, Math.min(0 - due, 0 - returned))
}

/** A goodwill refund gives back an overpayment first, then a kept charge, and then lowers the price. */
function goodwillLines(booking: Booking, money: Money) {
  const { priceCents, keptCents } = figuresOf(booking)
  const owed = priceCents + centsOfKind(booking, 'cancellation-charge') + money.adjustmentCents
  const due = owed - money.paidCents + money.returningCents - (booking.refundedAheadCents ?? 0)
  const wanted = money.adjustmentCents - Math.min(money.promisedGoodwillCents, Math.max(0, due))
  const goodwill = centsOfKind(booking, 'goodwill')
  const change = wanted - goodwill - centsOfKind(booking, 'charge-returned')
  const ofCharge =
    change < 0 ? Math.max(change, -Math.max(0, keptCents)) : Math.max(0, change + goodwill)
  return [
    ...chargeReturned(booking, ofCharge),
    ...lineIf(change - ofCharge, 'goodwill', LABELS.goodwill),
  ]
}

/**
 * The lines that refunds call for, so that giving money back creates no debt. A refund can be
 * promised, sent, refused or dropped, here or at the provider, so they are worked out on each save.
 */
export function linesForRefunds(booking: Booking, money: Money): NewLine[] {
  if (booking.status === 'cancelled') return afterCancelling(booking, money)
  const ahead = 0 - (booking.refundedAheadCents ?? 0) - centsOfKind(booking, 'refunded-ahead')
  return [
    ...goodwillLines(booking, money),
    ...lineIf(ahead, 'refunded-ahead', LABELS.refundedAhead),
  ]
}
