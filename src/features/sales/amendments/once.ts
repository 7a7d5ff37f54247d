import type { PayloadRequest } from 'payload'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import type { Booking } from '@/payload-types'

/** Applies the change once for each idempotency key, however often the request is repeated. */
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
