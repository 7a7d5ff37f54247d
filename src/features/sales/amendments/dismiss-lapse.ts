import type { PayloadRequest } from 'payload'
import { stateAt } from '@/features/sales/bookings/rules'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import type { Booking } from '@/payload-types'

/** Takes a lapsed hold off Today. It comes back if it is renewed and lapses again. */
export async function dismissLapse(req: PayloadRequest, booking: Booking) {
  if (stateAt(booking, now()) !== 'expired')
    throw new Refusal(409, 'This booking has no hold that ended unpaid.')
  await saveBooking(req, booking, { lapseSeenAt: now().toISOString() })
}
