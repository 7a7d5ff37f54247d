import type { PayloadRequest } from 'payload'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { button, facts, paragraph } from '@/features/platform/mail/letter'
import { mailBooker, mailStaffAbout } from '@/features/sales/bookings/booking-mail'
import { bookingRows, tripOf } from '@/features/sales/bookings/describe'
import {
  refuseHoarding,
  refuseHoardingByEmail,
  visitorOf,
} from '@/features/sales/bookings/hoarding'
import { privateLink } from '@/features/sales/bookings/links'
import { GRACE_MS, isHolding } from '@/features/sales/bookings/rules'
import { canBeSeated, saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import {
  inboxKey,
  noteUnpaidHold,
  refuseSecondTransfer,
} from '@/features/sales/bookings/unpaid-holds'
import { inMs, now } from '@/lib/base/clock'
import { formatInstant } from '@/lib/base/time-zone'
import type { Booking } from '@/payload-types'
import { transferRows } from './transfer-rows'

/** An old link must not bring back the price and the booking fee of its day. */
export const canConfirmTransfer = ({ method, status, addressConfirmedAt, holdUntil }: Booking) =>
  method === 'transfer' &&
  !addressConfirmedAt &&
  (status === 'held' || status === 'expired') &&
  now().getTime() < new Date(holdUntil ?? 0).getTime() + GRACE_MS

export const confirmTransfer = (req: PayloadRequest, bookingId: string) =>
  withBooking(req, bookingId, async (stored) => {
    if (!canConfirmTransfer(stored) || !(await canBeSeated(req, stored))) return
    const { visitor } = await req.payload.findByID({
      collection: 'bookings',
      id: stored.id,
      select: { visitor: true },
      showHiddenFields: true,
      req,
    })
    const network = visitor ?? visitorOf(req)
    const by = [network, inboxKey(req, stored.email ?? '')]
    if (!isHolding(stored, now())) await refuseHoarding(req, network)
    await refuseHoardingByEmail(req, stored.email ?? '')
    await refuseSecondTransfer(req, stored, by)
    const until = inMs(holdTimes.transfer.ms)
    const booking = await saveBooking(req, stored, {
      status: 'awaiting-transfer',
      addressConfirmedAt: now().toISOString(),
      holdUntil: until.toISOString(),
      holdsNoSeats: false,
    })
    await noteUnpaidHold(req, booking, 'transfer', by)
    const trip = await tripOf(req, booking)
    const held = paragraph(`The seats are held until ${formatInstant(until, trip.timeZone)}.`)
    await mailBooker(req, booking, {
      kind: 'transfer-details',
      subject: 'Our bank details',
      body: [
        held,
        facts(await transferRows(req, booking)),
        facts(bookingRows(booking, trip)),
        button('View your booking', privateLink(req, booking)),
      ],
    })
    await mailStaffAbout(req, booking, {
      kind: 'booking-notification',
      subject: 'New booking: a transfer is awaited',
      body: [held],
    })
  })
