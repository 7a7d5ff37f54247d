import { sumOf } from '@/lib/base/money'
import {
  centsOfKind,
  figuresOf,
  LABELS,
  standingOfKind,
  undoing,
  type HasLines,
  type NewLine,
} from './lines'

/** How far the price can still fall. Goodwill, and refunds above a proposal, have gone back already. */
export function reducibleCents(booking: HasLines) {
  const { priceCents, keptCents } = figuresOf(booking)
  return Math.min(
    priceCents,
    priceCents + centsOfKind(booking, 'goodwill') + Math.min(0, keptCents),
  )
}

/**
 * A discount or goodwill may have been given against something that a change takes away. These
 * lines take back as much of it as keeps the booking from costing less than nothing.
 */
export function linesToStayAboveZero(before: HasLines, after: HasLines): NewLine[] {
  const short = Math.min(0, reducibleCents(before)) - reducibleCents(after)
  const lines: NewLine[] = []
  for (const line of standingOfKind(after, 'discount').toReversed()) {
    const cents = Math.min(short - sumOf(lines), -line.amountCents)
    if (cents > 0) lines.push(undoing(line, -cents))
  }
  const amountCents = short - sumOf(lines)
  return amountCents > 0
    ? [...lines, { kind: 'goodwill-share', label: LABELS.goodwill, amountCents }]
    : lines
}
