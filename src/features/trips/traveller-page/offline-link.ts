import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import { tripOf } from '@/features/sales/bookings/describe'
import { bookingOfLink } from '@/features/sales/bookings/links'
import { documentsFor } from '@/features/trips/documents/queries'
import { isPastUse } from '@/features/trips/offline/last-day'
import { keyedHash } from '@/lib/base/keyed-hash'
import { seal, unseal } from '@/lib/base/seal'
import type { Booking } from '@/payload-types'

const PURPOSE = 'offline copy'

export const hasOfflineCopy = ({ status }: Booking, trip: Trip) =>
  status === 'confirmed' && !trip.isCancelled && !isPastUse(trip)

/**
 * A device stores this address. Its token seals the private link's, so it ends when that link does,
 * and yet opens neither payments nor passports.
 */
export const offlinePath = (req: PayloadRequest, privateToken: string) =>
  `/offline?token=${seal(req.payload, PURPOSE, privateToken)}`

export async function openOfflineLink(req: PayloadRequest, token: string) {
  const booking = await bookingOfLink(req, 'booking', unseal(req.payload, PURPOSE, token))
  if (!booking || !hasOfflineCopy(booking, await tripOf(req, booking))) return undefined
  // A fresh link gets a copy of its own, or the check of a revoked link would remove it.
  const holder = [booking.id, booking.email, booking.linkVersion].join()
  return {
    booking,
    documents: await documentsFor(req, booking),
    copyId: keyedHash(req.payload, PURPOSE, holder),
  }
}
