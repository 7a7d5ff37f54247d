import type { PayloadRequest } from 'payload'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import type { Booking } from '@/payload-types'

/** Changes a booking once for a request's key, however often that request arrives. */
export const changeOnce = (
  req: PayloadRequest,
  id: unknown,
  key: string | undefined,
  change: (booking: Booking) => Promise<unknown>,
) =>
  withBooking(req, id, async (booking) => {
    if (!key) return change(booking)
    if (booking.requestKeys?.includes(key)) return
    return change(
      await saveBooking(req, booking, { requestKeys: [...(booking.requestKeys ?? []), key] }),
    )
  })
