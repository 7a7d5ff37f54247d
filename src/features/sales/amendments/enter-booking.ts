import type { PayloadRequest } from 'payload'
import { originOfBooking } from '@/features/analytics/origin'
import { localDay } from '@/features/catalog/departures/rules'
import { forDepartures } from '@/features/catalog/seats/seat-maps'
import { moveInquiry } from '@/features/platform/inquiry-status/move-inquiry'
import { audit } from '@/features/platform/audit/record'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { findByKey } from '@/features/sales/bookings/checkout-key'
import { createBooking } from '@/features/sales/bookings/create-booking'
import { quoteFor } from '@/features/sales/bookings/quote'
import { sendLink } from '@/features/sales/bookings/send-link'
import { seatTermsOf, termsOf } from '@/features/sales/bookings/terms'
import { newParty } from '@/features/sales/bookings/travellers'
import { DAY_MS, inMs, now } from '@/lib/base/clock'
import { fieldRefusal } from '@/lib/base/errors'
import { keyedHash } from '@/lib/base/keyed-hash'
import { formatEuros, sumOf } from '@/lib/base/money'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { requireRoomOn } from './move'
import type { Entry } from './schema'

/** A booking made by staff. It holds its seats until it is paid or `holdDays` have passed. */
export const enterBooking = (req: PayloadRequest, entry: Entry) =>
  forDepartures(req, [entry.departureId], async () => {
    const { payload } = req
    const { groupSize, singleRooms, priceCents, reason, plan, inquiryId, key, email } = entry
    const checkoutKey = key ? keyedHash(payload, 'entered', key) : undefined
    const earlier = await findByKey(req, checkoutKey)
    if (earlier) return earlier

    const departure = await requireRoomOn(req, entry.departureId, groupSize)
    if (singleRooms > groupSize)
      throw fieldRefusal('singleRooms', 'There cannot be more single rooms than travellers.')
    if (singleRooms && departure.singleSupplementCents == null && priceCents == null)
      throw fieldRefusal(
        'singleRooms',
        'This departure has no price for single rooms. Set one for the booking.',
      )
    const terms = termsOf(departure, now())
    const travellers = newParty(groupSize)
    const quote = (agreedPriceCents?: number | null) =>
      quoteFor(
        seatTermsOf(terms, departure),
        { travellers: travellers.map(({ id }) => id), singleRooms, plan, agreedPriceCents },
        localDay(departure, now()),
      )
    const listed = sumOf(quote().lines)
    const price = priceCents ?? listed
    if (price !== listed && !reason)
      throw fieldRefusal('reason', `Give a reason for a price other than ${formatEuros(listed)}.`)

    const booking = await createBooking(req, {
      ...terms,
      ...quote(priceCents),
      name: entry.name,
      email,
      phone: entry.phone,
      specialRequests: entry.specialRequests,
      travellers,
      checkoutKey,
      priceReason: reason,
      mode: siteMode(),
      enteredBy: req.user?.email,
      termsAcceptedAt: null,
      origin: email ? await originOfBooking(req, email) : undefined,
      holdUntil: inMs(entry.holdDays * DAY_MS).toISOString(),
      inquiry: inquiryId ? (await findOrRefuse(req, 'inquiries', inquiryId)).id : undefined,
    })
    if (inquiryId) await moveInquiry(req, inquiryId, ['new', 'lost'], 'replied')
    const custom = price === listed ? '' : `, instead of ${formatEuros(listed)}`
    await audit(req, {
      action: 'book',
      summary: `Booking ${booking.reference} at ${formatEuros(price)}${custom}`,
      record: booking.id,
    })
    if (entry.mailLink) await sendLink(req, booking)
    return booking
  })
