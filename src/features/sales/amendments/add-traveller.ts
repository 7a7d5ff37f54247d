import type { PayloadRequest } from 'payload'
import { localDay } from '@/features/catalog/departures/rules'
import { bookingFeeCents, seatPriceOn } from '@/features/catalog/policies/rules'
import { seatsUnclaimed, without } from '@/features/catalog/seats/rules'
import { loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { seatLine } from '@/features/sales/bookings/quote'
import { wholeStake } from '@/features/sales/bookings/refund-rules'
import { policyOf } from '@/features/sales/bookings/rules'
import { newTraveller } from '@/features/sales/bookings/travellers'
import { linesOf, withLines } from '@/features/sales/statement/lines'
import {
  scaledTo,
  scheduleOf,
  tidied,
  withFirstRaised,
  withInstalment,
} from '@/features/sales/statement/schedule'
import { now } from '@/lib/base/clock'
import type { Day } from '@/lib/base/day'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { announce, requireAmendable, saveAmendment } from './save-amendment'

/** The seat's booking fee is due now, and the rest follows the instalments that are still to come. */
function scheduleWithSeat(booking: Booking, priceCents: number, feeCents: number, today: Day) {
  const before = scheduleOf(booking)
  const schedule =
    booking.status === 'confirmed'
      ? withInstalment(before, today, feeCents)
      : withFirstRaised(before, feeCents)
  const coming = before.filter(({ dueDate }) => dueDate > today)
  return tidied([...schedule, ...scaledTo(coming, priceCents - feeCents)])
}

/** At today's price, unless staff give another. They may pass the deadline and the waiting list. */
export async function addTraveller(
  req: PayloadRequest,
  booking: Booking,
  { name, priceCents }: { name?: string; priceCents?: number | null },
) {
  await requireAmendable(req, booking)
  const departure = await findOrRefuse(req, 'departures', idOf(booking.departure))
  const today = localDay(departure, now())
  if (departure.endDate < today) throw new Refusal(409, 'This departure has ended.')
  const others = without(await loadSeats(req, departure.id), booking.id)
  if (seatsUnclaimed(others, viewNow()) <= booking.groupSize)
    throw new Refusal(409, 'The departure has no free seat.')

  const price = priceCents ?? seatPriceOn(departure, today)
  const fee = bookingFeeCents({ ...departure, priceCents: price }, policyOf(booking))
  const traveller = newTraveller(name ? { name } : {})
  const joined = {
    feeCents: fee,
    afterLines: linesOf(booking).length,
    paidCents: wholeStake(booking).paidCents,
  }
  const amended = await saveAmendment(req, booking, {
    ...withLines(booking, [{ ...seatLine(traveller.id, price), joined }]),
    travellers: (booking.travellers ?? []).toSpliced(booking.groupSize, 0, traveller),
    schedule: scheduleWithSeat(booking, price, fee, today),
  })
  await announce(req, amended, {
    done: 'a traveller added',
    change: `We have added ${name || 'a traveller'} to your party.`,
  })
}
