import type { PayloadRequest } from 'payload'
import { todayOf } from '@/features/sales/bookings/describe'
import { scheduleOf, unpaidParts, withInstalment } from '@/features/sales/statement/schedule'
import { formatDay, type Day } from '@/lib/base/day'
import { fieldRefusal } from '@/lib/base/errors'
import { formatEuros } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { announce, requireAmendable, saveAmendment } from './save-amendment'

/** The unpaid instalments whose date can move. The payment that confirms a booking follows its hold. */
export function movableInstalments(booking: Booking) {
  const due = booking.status === 'expired' ? booking.priceCents : (booking.dueCents ?? 0)
  return unpaidParts(scheduleOf(booking), due)
    .slice(booking.status === 'confirmed' ? 0 : 1)
    .filter(({ amountCents }) => amountCents > 0)
}

/** Moves what is unpaid of one instalment. What is paid of it keeps its date. */
export async function moveDueDate(
  req: PayloadRequest,
  booking: Booking,
  { from, to }: { from: Day; to: Day },
) {
  await requireAmendable(req, booking)
  const cents = movableInstalments(booking).find(({ dueDate }) => dueDate === from)?.amountCents
  if (!cents)
    throw fieldRefusal('from', `No payment that can move is due on ${formatDay(from)}.`, 409)
  if (to === from) throw fieldRefusal('to', 'It is due on that day already.')
  if (to < (await todayOf(req, booking))) throw fieldRefusal('to', 'Choose today or a later day.')

  const rest = scheduleOf(booking).map((each) =>
    each.dueDate === from ? { ...each, amountCents: each.amountCents - cents } : each,
  )
  const amended = await saveAmendment(req, booking, {
    schedule: withInstalment(rest, to, cents),
    ...(from === booking.balanceDueDate && { balanceDueDate: to }),
  })
  const news = `${formatEuros(cents)} is now due on ${formatDay(to)}, instead of ${formatDay(from)}`
  await announce(req, amended, { done: news, change: `${news}.` })
}
