import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { audit } from '@/features/platform/audit/record'
import { mayMail } from '@/features/platform/mail/flood-guard'
import { isMailSetUp } from '@/features/platform/mail/queue-mail'
import { cancelUnsentMail } from '@/features/platform/mail/store'
import { tripOf } from '@/features/sales/bookings/describe'
import { awaitsLink } from '@/features/sales/bookings/rules'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { mailsTravellers, mailTraveller } from '@/features/sales/bookings/traveller-mail'
import { saveOnTraveller, takesDetails, travellerOn } from '@/features/trips/questions/answerer'
import { travellerId } from '@/features/trips/questions/schema'
import { emailAddress } from '@/lib/base/email-address'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { enforceLimit } from '@/lib/cms/rate-limit'
import type { Booking } from '@/payload-types'
import { linkStates, ownLink, stampOf } from './links'

export const linkSchema = z.object({ travellerId })
export const sendingSchema = linkSchema.extend({ email: emailAddress })

type Asked = z.output<typeof linkSchema>

const withState = (booking: Booking, id: string, state: { version: number; given?: string }) => ({
  travellerLinks: { ...linkStates(booking), [id]: state },
})

const versionOf = (booking: Booking, id: string) => linkStates(booking)[id]?.version ?? 0

const revoked = (booking: Booking, id: string) =>
  withState(booking, id, { version: versionOf(booking, id) + 1 })

const given = (req: PayloadRequest, booking: Booking, id: string) =>
  withState(booking, id, { version: versionOf(booking, id), given: stampOf(req, booking, id) })

/** An imported booking's travellers hear of the site after their booker, not before. */
export const waitsForBooker = (booking: Booking) => awaitsLink(booking) && Boolean(booking.email)

async function requireLinkable(req: PayloadRequest, booking: Booking, id: string) {
  const traveller = travellerOn(booking, id)
  if (booking.isErased || !takesDetails(booking, await tripOf(req, booking)))
    throw new Refusal(
      409,
      'Travellers get their own links from the booking’s confirmation to the end of its tour.',
    )
  if (waitsForBooker(booking)) throw new Refusal(409, 'Send the booking’s private link first.')
  return traveller
}

async function log(req: PayloadRequest, booking: Booking, action: string) {
  const summary = `Booking ${booking.reference}: a traveller’s own link`
  if (req.user) await audit(req, { action, summary, record: booking.id })
}

const stopMail = (req: PayloadRequest, id: string) =>
  cancelUnsentMail(req, { cause: id, kind: 'traveller-link' }, 'Its link has been revoked.')

export const copyOwnLink = (req: PayloadRequest, bookingId: unknown, { travellerId: id }: Asked) =>
  withBooking(req, bookingId, async (booking) => {
    await requireLinkable(req, booking, id)
    await saveBooking(req, booking, given(req, booking, id))
    await log(req, booking, 'copy-link')
    return { link: ownLink(req, booking, id) }
  })

/** Another address revokes the earlier links, because the first may have been mistyped. */
export async function sendOwnLink(
  req: PayloadRequest,
  bookingId: string,
  { travellerId: id, email }: z.output<typeof sendingSchema>,
) {
  if (!req.user)
    await enforceLimit(
      req.payload,
      { name: 'traveller-links', times: 60, minutes: 24 * 60 },
      bookingId,
    )
  return withBooking(req, bookingId, async (stored) => {
    const traveller = await requireLinkable(req, stored, id)
    if (!isMailSetUp() || !mailsTravellers(stored))
      throw new Refusal(409, 'No mail can be sent for this booking. Copy the link instead.')
    if (!req.user && !(await mayMail(req, { name: 'traveller-link', perDay: 5 }, email)))
      throw fieldRefusal('email', 'This address has had 5 links today. Copy the link instead.', 429)
    const hasMoved = Boolean(traveller.email) && traveller.email !== email
    if (hasMoved) await stopMail(req, id)
    const booking = { ...stored, ...(hasMoved && revoked(stored, id)) }
    await saveOnTraveller(req, stored, traveller, { email }, given(req, booking, id))
    await mailTraveller(req, booking, { id, email }, 'travellerLink', {
      link: ownLink(req, booking, id),
    })
    await log(req, booking, 'send-link')
    return { success: true, message: 'The link is on its way.' }
  })
}

/** Their address goes too, or whoever had the link would get their receipts and copies. */
export const revokeOwnLink = (
  req: PayloadRequest,
  bookingId: unknown,
  { travellerId: id }: Asked,
) =>
  withBooking(req, bookingId, async (booking) => {
    await saveOnTraveller(
      req,
      booking,
      travellerOn(booking, id),
      { email: null },
      revoked(booking, id),
    )
    await stopMail(req, id)
    await log(req, booking, 'revoke-link')
    return { success: true, message: 'Their link has stopped working.' }
  })
