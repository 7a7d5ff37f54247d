import { expect } from 'vitest'
import { seatsTaken } from '@/features/catalog/seats/rules'
import { loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { claimOf } from '@/features/sales/bookings/rules'
import { isOnOffer } from '@/features/sales/waiting-list/offers'
import { now } from '@/lib/base/clock'
import { mailsOf, newRequest, records, shop } from '../../../../support/shop'

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0)

export async function checkSeats(departure: string) {
  const claims = (await records('bookings', { departure })).map(claimOf)
  const offers = (await records('waiting-list', { departure })).filter(isOnOffer)
  const taken =
    sum(claims.map((claim) => (claim && !(claim.until <= now()) ? claim.seats : 0))) +
    sum(offers.map(({ groupSize }) => groupSize))
  const [{ capacity }] = await records('departures', { id: departure })
  expect(taken).toBeLessThanOrEqual(capacity)
  expect(seatsTaken(await loadSeats(await newRequest(), departure), viewNow())).toBe(taken)
}

export async function checkBooks(departure: string, seen: Set<string>) {
  const books = { ...(await shop.stripe.books()), ...(await shop.paypal.books()) }
  for (const booking of await records('bookings', { departure })) {
    const entries = await records('payments', { booking: booking.id })
    const attempts = await records('payment-attempts', { booking: booking.id })
    for (const { id, provider, providerId, outcome } of attempts) {
      // A refund that the provider refused, and that was paid by hand, is in none of its books.
      const own = entries.filter((entry) => entry.attempt === id && entry.provider === provider)
      const total = (prefix: string) =>
        Math.abs(
          sum(
            own.filter(({ kind }) => kind.startsWith(prefix)).map(({ amountCents }) => amountCents),
          ),
        )
      expect({
        chargedCents: total('charge'),
        refundedCents: total('refund'),
        withdrawnCents: total('dispute'),
      }).toEqual(books[providerId])
      seen.add(outcome)
    }
    expect(booking.paidCents).toBe(sum(entries.map(({ amountCents }) => amountCents)))
    const holders = [booking, ...(booking.formerHolders ?? [])]
    const confirmations = await Promise.all(
      holders.map(({ id }) => mailsOf(id, 'booking-confirmation')),
    )
    expect(confirmations.flat()).toHaveLength(booking.confirmedAt ? 1 : 0)
    for (const { kind } of entries) seen.add(kind)
  }
  for (const { status } of await records('waiting-list', { departure })) seen.add(status)
}
