import type { PayloadRequest } from 'payload'
import { siteLink } from '@/features/platform/mail/letter'
import { travellersOf, type Traveller } from '@/features/sales/bookings/travellers'
import { keyedHash } from '@/lib/base/keyed-hash'
import { seal, unseal } from '@/lib/base/seal'
import type { Booking } from '@/payload-types'

/** By a traveller's id: how often their link was revoked, and the stamp of the last one given out. */
export type LinkStates = Record<string, { version: number; given?: string } | undefined>

type HasLinks = Pick<Booking, 'travellerLinks'>

export const linkStates = ({ travellerLinks }: HasLinks) => (travellerLinks ?? {}) as LinkStates

/** For a restore: the revocations that the archive lacks, if there are any. */
export function laterLinkStates(archived: HasLinks, latest: HasLinks) {
  const known = linkStates(archived)
  const later = Object.entries(linkStates(latest)).filter(
    ([id, state]) => (state?.version ?? 0) > (known[id]?.version ?? 0),
  )
  return later.length ? { travellerLinks: { ...known, ...Object.fromEntries(later) } } : undefined
}

/** Whoever had the booking's link could have copied every traveller's, so these end with it. */
export function stampOf({ payload }: PayloadRequest, booking: Booking, travellerId: string) {
  const version = linkStates(booking)[travellerId]?.version ?? 0
  const parts = [booking.id, booking.email || null, booking.linkVersion ?? 0, version]
  return keyedHash(payload, 'traveller link', JSON.stringify(parts)).slice(0, 12)
}

/** Whether a link that still works has been sent or copied. */
export const hasLink = (req: PayloadRequest, booking: Booking, travellerId: string) =>
  linkStates(booking)[travellerId]?.given === stampOf(req, booking, travellerId)

type Purpose = 'traveller' | 'share payment'

const tokenFor = (req: PayloadRequest, purpose: Purpose, booking: Booking, travellerId: string) =>
  seal(req.payload, purpose, [booking.id, travellerId, stampOf(req, booking, travellerId)])

export const ownPagePath = (req: PayloadRequest, booking: Booking, travellerId: string) =>
  `/booking/traveller?token=${tokenFor(req, 'traveller', booking, travellerId)}`

export const ownLink = (req: PayloadRequest, booking: Booking, travellerId: string) =>
  siteLink(ownPagePath(req, booking, travellerId))

/** A payment provider sees this address, so it shows the outcome and opens nothing else. */
export const shareOutcomePath = (req: PayloadRequest, booking: Booking, travellerId: string) =>
  `/booking/traveller/payment?token=${tokenFor(req, 'share payment', booking, travellerId)}`

export type Seat = { booking: Booking; traveller: Traveller }

/** Undefined once the link is revoked, or its traveller is dropped or replaced. */
export async function seatOfLink(
  req: PayloadRequest,
  purpose: Purpose,
  token: unknown,
): Promise<Seat | undefined> {
  const [id, travellerId, stamp] = unseal<string[]>(req.payload, purpose, token) ?? []
  const booking =
    id &&
    (await req.payload.findByID({ collection: 'bookings', id, depth: 0, disableErrors: true, req }))
  if (!booking || booking.isErased) return undefined
  const traveller = travellersOf(booking).find((each) => each.id === travellerId)
  return traveller && stamp === stampOf(req, booking, traveller.id)
    ? { booking, traveller }
    : undefined
}
