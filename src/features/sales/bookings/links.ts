import type { PayloadRequest } from 'payload'
import { siteLink } from '@/features/platform/mail/letter'
import { seal, unseal } from '@/lib/base/seal'
import type { Booking } from '@/payload-types'

type Purpose = 'booking' | 'checkout'

// The token includes the email address, so a link stops working once the address is changed or
// erased. Staff revoke links by raising `linkVersion`.
const tokenFor = (req: PayloadRequest, purpose: Purpose, { id, email, linkVersion }: Booking) =>
  seal(req.payload, purpose, [id, email || null, linkVersion ?? 0])

/** Sent by mail only, so that following it proves the address. */
export const privateLink = (req: PayloadRequest, booking: Booking) =>
  siteLink(`/booking?token=${tokenFor(req, 'booking', booking)}`)

/** Given to the browser that checks out. It shows the outcome and nothing more. */
export const confirmationPath = (req: PayloadRequest, booking: Booking) =>
  `/booking-confirmation?token=${tokenFor(req, 'checkout', booking)}`

export async function bookingOfLink(
  req: PayloadRequest,
  purpose: Purpose,
  token: unknown,
): Promise<Booking | undefined> {
  const [id, email, version = 0] =
    unseal<[string, string | null, number?]>(req.payload, purpose, token) ?? []
  const booking =
    id &&
    (await req.payload.findByID({ collection: 'bookings', id, depth: 0, disableErrors: true, req }))
  return booking &&
    !booking.isErased &&
    (booking.email || null) === email &&
    (booking.linkVersion ?? 0) === version
    ? booking
    : undefined
}
