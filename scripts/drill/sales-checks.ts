import type { Booking } from '@/payload-types'
import type { Check } from './check'
import type { Evidence } from './evidence'
import { groupBy } from './group-by'
import { QUOTE_CENTS } from './private-trips'

export const hasSeats = ({ status, holdsNoSeats, holdUntil }: Booking, at: string) =>
  status === 'confirmed' ||
  (['held', 'awaiting-transfer'].includes(status) && !holdsNoSeats && String(holdUntil) > at)

const withSeats = ({ bookings, at }: Evidence) => bookings.filter((each) => hasSeats(each, at))

const tripleBookings = (evidence: Evidence) =>
  (evidence.bookings = evidence.bookings.flatMap((booking) => [booking, booking, booking]))

const codesKeepTheirLimit: Check = {
  claim: 'No discount code is used more often than its limit',
  problems(evidence) {
    const users = groupBy(withSeats(evidence), ({ discountCode }) => discountCode)
    return evidence.codes.flatMap(({ id, code, maxUses }) =>
      users(id).length > Number(maxUses)
        ? `${code} has ${users(id).length} of ${maxUses} uses`
        : [],
    )
  },
  corrupt: tripleBookings,
}

const extrasKeepTheirStock: Check = {
  claim: 'No extra is sold beyond its stock',
  problems(evidence) {
    const bookingsOn = groupBy(withSeats(evidence), ({ departure }) => departure)
    return evidence.departures.flatMap((departure) =>
      evidence.extras.flatMap(({ id, stock }) => {
        const lines = bookingsOn(departure.id).flatMap(({ lines }) => lines as { extra?: string }[])
        const sold = lines.filter(({ extra }) => extra === id).length
        return sold > Number(stock) ? `${departure.id} has sold ${sold} of ${stock}` : []
      }),
    )
  },
  corrupt: tripleBookings,
}

const offersAreCharged: Check = {
  claim: 'Each booking with a code or an extra has the price of what it was given',
  problems({ acknowledged, bookings }) {
    const byId = groupBy(bookings, ({ id }) => id)
    return acknowledged.offers.flatMap(({ bookingId, priceCents }) => {
      const stored = byId(bookingId)[0]?.priceCents
      return stored === priceCents ? [] : `Booking ${bookingId} costs ${stored}, not ${priceCents}`
    })
  },
  corrupt: ({ bookings }) => bookings.forEach((booking) => booking.priceCents++),
}

const quotesAreBookedOnce: Check = {
  claim:
    'Each accepted quote has one booking and one departure, at its price, and closes when paid',
  jobsMayFix: true,
  problems({ sentQuotes, quotes, bookings, departures, attempts, books }) {
    const attemptsOf = groupBy(attempts, ({ booking }) => booking)
    const bookingsOf = groupBy(bookings, ({ inquiry }) => inquiry)
    const quotesOn = groupBy(quotes, ({ departure }) => departure)
    return [
      ...sentQuotes.flatMap(({ id, inquiryId, bookingId }) => {
        const [booking, ...more] = bookingsOf(inquiryId)
        const { status } = quotes.find((quote) => quote.id === id) ?? {}
        if (more.length) return `Quote ${id} has ${more.length + 1} bookings`
        if (bookingId && booking?.id !== bookingId) return `Quote ${id} has lost its booking`
        if (booking && booking.priceCents !== QUOTE_CENTS)
          return `Quote ${id} is booked at ${booking.priceCents}`
        const isPaid = attemptsOf(booking?.id).some(
          ({ providerId }) => books[providerId ?? '']?.chargedCents,
        )
        return isPaid === (status === 'accepted')
          ? []
          : `Quote ${id} is ${status}, and ${isPaid ? 'paid' : 'not paid'}`
      }),
      ...departures
        .filter(({ id, unlisted }) => unlisted && quotesOn(id).length !== 1)
        .map(({ id }) => `The private departure ${id} has ${quotesOn(id).length} quotes`),
    ]
  },
  corrupt: tripleBookings,
}

export const SALES_CHECKS = [
  codesKeepTheirLimit,
  extrasKeepTheirStock,
  offersAreCharged,
  quotesAreBookedOnce,
]
