import type { PayloadRequest } from 'payload'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { mailBooker, mailStaffAbout } from '@/features/sales/bookings/booking-mail'
import { tripOf } from '@/features/sales/bookings/describe'
import {
  refuseHoarding,
  refuseHoardingByEmail,
  visitorOf,
} from '@/features/sales/bookings/hoarding'
import { firstPaymentDue, GRACE_MS, isHolding } from '@/features/sales/bookings/rules'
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

/** The link expires, so that it cannot be used to book at an old price and booking fee. */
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
    // Staff or a waiting-list offer may already hold the seats for longer.
    const until = new Date(
      Math.max(inMs(holdTimes.transfer.ms).getTime(), new Date(stored.holdUntil ?? 0).getTime()),
    )
    const booking = await saveBooking(req, stored, {
      status: 'awaiting-transfer',
      addressConfirmedAt: now().toISOString(),
      holdUntil: until.toISOString(),
      holdsNoSeats: false,
    })
    await noteUnpaidHold(req, booking, 'transfer', by)
    const trip = await tripOf(req, booking)
    const heldUntil = formatInstant(until, trip.timeZone)
    const bank = await transferRows(req, booking, firstPaymentDue(booking))
    await mailBooker(req, booking, 'transferDetails', { heldUntil, bank })
    await mailStaffAbout(req, booking, 'transferAwaited', { heldUntil })
  })
