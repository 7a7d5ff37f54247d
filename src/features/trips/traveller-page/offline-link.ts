import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import { tripOf } from '@/features/sales/bookings/describe'
import { bookingOfLink } from '@/features/sales/bookings/links'
import { documentsFor, sharedDocuments } from '@/features/trips/documents/queries'
import { isPastUse } from '@/features/trips/offline/last-day'
import { seatOfLink, stampOf } from '@/features/trips/traveller-links/links'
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

/** Whom a booking's link, or a traveller's own, is for. `holder` changes when it is revoked. */
async function readerOf(req: PayloadRequest, privateToken: unknown) {
  const booking = await bookingOfLink(req, 'booking', privateToken)
  if (booking)
    return { booking, holder: [booking.email, booking.linkVersion], documentsOf: documentsFor }
  const seat = await seatOfLink(req, 'traveller', privateToken)
  return (
    seat && {
      booking: seat.booking,
      holder: [seat.traveller.id, stampOf(req, seat.booking, seat.traveller.id)],
      documentsOf: sharedDocuments,
    }
  )
}

export async function openOfflineLink(req: PayloadRequest, token: string) {
  const reader = await readerOf(req, unseal(req.payload, PURPOSE, token))
  if (!reader) return undefined
  const { booking, holder, documentsOf } = reader
  if (!hasOfflineCopy(booking, await tripOf(req, booking))) return undefined
  return {
    booking,
    documents: await documentsOf(req, booking),
    // A fresh link gets a copy of its own, or the check of a revoked link would remove it.
    copyId: keyedHash(req.payload, PURPOSE, [booking.id, ...holder].join()),
  }
}
