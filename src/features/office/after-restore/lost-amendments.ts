import { isDeepStrictEqual } from 'node:util'
import type { Alert } from '@/features/sales/bookings/alerts'
import { formerHoldersOf } from '@/features/sales/ledger/payers'
import { linesOf, standingOfKind, type HasLines } from '@/features/sales/statement/lines'
import { scheduleOf } from '@/features/sales/statement/schedule'
import type { ReplacedBooking } from './carry-bookings'

/** Seats, and a code's share of them, follow from the party and the departure. */
const addedLines = (booking: HasLines) =>
  standingOfKind(booking, 'room', 'extra', 'charge', 'discount')
    .filter(({ code }) => !code)
    .map(({ label, amountCents }) => ({ label, cents: amountCents }))

function onlyIn(booking: HasLines, other: HasLines) {
  const left = addedLines(other)
  return addedLines(booking).filter((line) => {
    const index = left.findIndex((each) => isDeepStrictEqual(each, line))
    if (index >= 0) left.splice(index, 1)
    return index < 0
  })
}

/** A seat changes hands as two lines: one takes it back, and the next gives it to someone else. */
const seatsPassedOn = (booking: HasLines) =>
  linesOf(booking).filter((line, index, lines) => {
    const next = lines[index + 1]
    return (
      line.kind === 'seat' &&
      line.undoes !== undefined &&
      next?.kind === 'seat' &&
      next.undoes === undefined &&
      next.traveller !== line.traveller &&
      next.amountCents + line.amountCents === 0
    )
  }).length

/** What was amended after the backup, besides the size of the party and the departure. */
export function lostAmendments(
  latest: ReplacedBooking,
  archived: ReplacedBooking | null,
  since: Date,
) {
  const alerts: Alert[] = []
  if (!latest.isAmended || latest.status === 'cancelled' || archived?.status === 'cancelled')
    return alerts
  const added = onlyIn(latest, archived ?? {})
  const removed = onlyIn(archived ?? {}, latest)
  if (added.length || removed.length) alerts.push({ code: 'restore-lost-lines', added, removed })
  if (!archived) return alerts

  const isSameTrip =
    latest.groupSize === archived.groupSize && latest.departure.equals(archived.departure)
  const schedule = scheduleOf(latest)
  if (isSameTrip && !isDeepStrictEqual(schedule, scheduleOf(archived)))
    alerts.push({ code: 'restore-lost-schedule', schedule })
  if (latest.heldByStaff && latest.holdUntil && latest.holdUntil > (archived.holdUntil ?? since))
    alerts.push({ code: 'restore-lost-hold', until: latest.holdUntil.toISOString() })
  const seats = seatsPassedOn(latest) - seatsPassedOn(archived)
  const isHandedOver = formerHoldersOf(latest).some(
    ({ handedOverAt }) => new Date(handedOverAt ?? 0) >= since,
  )
  if (isHandedOver) alerts.push({ code: 'restore-kept-hand-over' })
  if (seats > 0 && (isSameTrip || !isHandedOver))
    alerts.push({ code: 'restore-lost-seat-hand-over', seats })
  return alerts
}
