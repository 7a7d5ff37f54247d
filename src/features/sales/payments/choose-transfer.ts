import type { PayloadRequest } from 'payload'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { mayAskToConfirm, visitorOf } from '@/features/sales/bookings/hoarding'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { refuseSecondTransfer } from '@/features/sales/bookings/unpaid-holds'
import { Refusal } from '@/lib/base/errors'
import { requirePayable } from './start-payment'
import { supersedeAttempts } from './store'

/** Five days is too long to hold seats for an address that anyone could have typed, so it is confirmed first. */
export const chooseTransfer = (req: PayloadRequest, bookingId: string) =>
  withBooking(req, bookingId, async (stored) => {
    requirePayable(stored)
    if (!stored.addressConfirmedAt) await refuseSecondTransfer(req, stored, [visitorOf(req)])
    await supersedeAttempts(req, stored.id)
    const booking = await saveBooking(req, stored, { method: 'transfer' })
    const asked = {
      cause: { equals: booking.id },
      to: { equals: booking.email },
      kind: { equals: 'transfer-request' },
    }
    if (
      booking.addressConfirmedAt ||
      (await req.payload.count({ collection: 'messages', where: asked, req })).totalDocs
    )
      return booking
    if (!(await mayAskToConfirm(req, 'transfer-request', booking.email ?? ''))) {
      throw new Refusal(
        429,
        'We have already written to this address several times today. Please choose another way to pay.',
      )
    }
    await mailBooker(req, booking, 'transferRequest', { holdTime: holdTimes.transfer.words })
    return booking
  })
