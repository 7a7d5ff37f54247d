import type { PayloadRequest } from 'payload'
import { originOfBooking } from '@/features/analytics/origin'
import { forDepartures } from '@/features/catalog/seats/seat-maps'
import { audit } from '@/features/platform/audit/record'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { findByKey } from '@/features/sales/bookings/checkout-key'
import { quoteFor } from '@/features/sales/bookings/quote'
import { newReference } from '@/features/sales/bookings/rules'
import { placeOnSeatMap } from '@/features/sales/bookings/save-booking'
import { sendLink } from '@/features/sales/bookings/send-link'
import { termsOf } from '@/features/sales/bookings/terms'
import { DAY_MS, inMs, now } from '@/lib/base/clock'
import { fieldRefusal } from '@/lib/base/errors'
import { keyedHash } from '@/lib/base/keyed-hash'
import { formatEuros } from '@/lib/base/money'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { requireRoomOn } from './move'
import type { Entry } from './schema'

/** A booking made by staff. It holds its seats until it is paid or `holdDays` have passed. */
export const enterBooking = (
  req: PayloadRequest,
  { departureId, priceCents, reason, holdDays, inquiryId, key, mailLink, ...party }: Entry,
) =>
  forDepartures(req, [departureId], async () => {
    const { payload } = req
    const checkoutKey = key ? keyedHash(payload, 'entered', key) : undefined
    const earlier = await findByKey(req, checkoutKey)
    if (earlier) return earlier

    const departure = await requireRoomOn(req, departureId, party.groupSize)
    if (party.singleRooms > party.groupSize)
      throw fieldRefusal('singleRooms', 'There cannot be more single rooms than travellers.')
    if (party.singleRooms && departure.singleSupplementCents == null && priceCents == null)
      throw fieldRefusal(
        'singleRooms',
        'This departure has no price for single rooms. Set one for the booking.',
      )
    const terms = termsOf(departure, now())
    const listed = quoteFor(terms, party.groupSize, party.singleRooms)
    const price = priceCents ?? listed.priceCents
    if (price !== listed.priceCents && !reason)
      throw fieldRefusal(
        'reason',
        `Give a reason for a price other than ${formatEuros(listed.priceCents)}.`,
      )
    // A percentage booking fee scales with a custom price; a fixed booking fee does not.
    const fixedFee = departure.bookingFeeCents && listed.firstPaymentCents < listed.priceCents
    const firstPaymentCents = fixedFee
      ? Math.min(price, listed.firstPaymentCents)
      : Math.round((listed.firstPaymentCents * price) / listed.priceCents)

    const booking = await payload.create({
      collection: 'bookings',
      data: {
        ...terms,
        ...party,
        ...{
          checkoutKey,
          firstPaymentCents,
          priceCents: price,
          paidCents: 0,
          dueCents: price,
          priceReason: reason,
        },
        ...{
          reference: newReference(),
          revision: 1,
          status: 'held',
          mode: siteMode(),
          enteredBy: req.user?.email,
          termsAcceptedAt: null,
        },
        origin: await originOfBooking(req, party.email),
        holdUntil: inMs(holdDays * DAY_MS).toISOString(),
        inquiry: inquiryId ? (await findOrRefuse(req, 'inquiries', inquiryId)).id : undefined,
      },
      depth: 0,
      req,
    })
    await placeOnSeatMap(req, booking)
    if (inquiryId)
      await payload.update({
        collection: 'inquiries',
        id: inquiryId,
        data: { status: 'won' },
        depth: 0,
        req,
      })
    const custom =
      price === listed.priceCents ? '' : `, instead of ${formatEuros(listed.priceCents)}`
    await audit(req, {
      action: 'book',
      summary: `Booking ${booking.reference} at ${formatEuros(price)}${custom}`,
      record: booking.id,
    })
    if (mailLink) await sendLink(req, booking)
    return booking
  })
