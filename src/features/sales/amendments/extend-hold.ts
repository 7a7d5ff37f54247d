import type { PayloadRequest } from 'payload'
import { seatsUnclaimed, without } from '@/features/catalog/seats/rules'
import { loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { tripOf } from '@/features/sales/bookings/describe'
import { keepsSeats } from '@/features/sales/bookings/rules'
import { closeUnpaidHolds } from '@/features/sales/bookings/unpaid-holds'
import { now } from '@/lib/base/clock'
import { addDays, type Day } from '@/lib/base/day'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { dayIn, formatInstant, startOfDayIn } from '@/lib/base/time-zone'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { announce, requireAmendable, saveAmendment } from './save-amendment'

const MAX_DAYS = 60
const LAST_MINUTE_MS = 60_000

/** Holds an unpaid booking's seats to the end of a day. A lapsed hold needs them to be free again. */
export async function extendHold(req: PayloadRequest, booking: Booking, { until }: { until: Day }) {
  await requireAmendable(req, booking)
  if (booking.status === 'confirmed' || booking.status === 'processing')
    throw new Refusal(409, 'This booking is paid, or its payment is being processed.')
  const { timeZone, endDate } = await tripOf(req, booking)
  const today = dayIn(timeZone, now())
  if (endDate < today) throw new Refusal(409, 'This departure has ended.')
  const end = new Date(startOfDayIn(timeZone, addDays(until, 1)).getTime() - LAST_MINUTE_MS)
  if (end <= now() || until > addDays(today, MAX_DAYS))
    throw fieldRefusal('until', `Choose a day within the next ${MAX_DAYS} days.`)
  if (keepsSeats(booking, now()) && end < new Date(booking.holdUntil ?? 0))
    throw fieldRefusal('until', 'The seats are already held for longer than that.')
  const others = without(await loadSeats(req, idOf(booking.departure)), booking.id)
  if (seatsUnclaimed(others, viewNow()) < booking.groupSize)
    throw new Refusal(409, 'The departure no longer has enough free seats.')

  // Staff vouch for this hold, so the earlier ones no longer count against the visitor.
  await closeUnpaidHolds(req, { ...booking, status: 'confirmed' })
  const amended = await saveAmendment(req, booking, {
    status: booking.addressConfirmedAt ? 'awaiting-transfer' : 'held',
    holdUntil: end.toISOString(),
    holdsNoSeats: false,
    heldByStaff: true,
  })
  const heldUntil = formatInstant(end, timeZone)
  await announce(req, amended, {
    done: `seats held until ${heldUntil}`,
    change: `We are holding your seats until ${heldUntil}.`,
  })
}
