import { expect, test } from 'vitest'
import { seatsTaken, seatsUnclaimed } from '@/features/catalog/seats/rules'
import { loadSeats, seatMaps, viewNow } from '@/features/catalog/seats/seat-maps'
import { holdSeats } from '@/features/sales/bookings/hold-seats'
import { checkoutSchema } from '@/features/sales/bookings/schema'
import { requestRefund } from '@/features/sales/payments/request-refund'
import { settle } from '@/features/sales/payments/settle'
import { answerFor } from '@/lib/base/errors'
import { inTransaction } from '@/lib/db/transaction'
import { paymentProvider } from '@/providers/payments'
import { unique, uniqueEmail } from '../../../support/api'
import { newDeparture, newRequest, records, shop, traveller } from '../../../support/shop'

function barrier(count: number) {
  let open: () => void
  const opened = new Promise<void>((resolve) => (open = resolve))
  return () => {
    if (--count === 0) open()
    return opened
  }
}

/**
 * Acts as `count` servers would. Work inside a transaction takes no turn, and all transactions
 * have begun before any acts, so only the database keeps them apart. Gives the statuses.
 */
export async function collide(count: number, work) {
  const allBegun = barrier(count)
  const racers = Array.from({ length: count }, async (_, place) => {
    const req = await newRequest()
    return inTransaction(req, () => allBegun().then(() => work(req, place))).then(
      () => 200,
      (error) => answerFor(error).status,
    )
  })
  return (await Promise.all(racers)).sort()
}

function hold(req, departureId: string, groupSize: number) {
  const customerInfo = { name: 'Racer', email: uniqueEmail(), phone: '1', groupSize }
  const checkout = checkoutSchema.parse({ departureId, customerInfo, acceptTerms: true })
  return holdSeats(req, checkout, { mode: 'simulated' })
}

export function races() {
  test('eight checkouts for three seats give three holds', async () => {
    const departureId = await newDeparture({ capacity: 3 })
    const statuses = await collide(8, (req) => hold(req, departureId, 1))
    expect(statuses).toEqual([200, 200, 200, 409, 409, 409, 409, 409])
    expect(await records('bookings', { departure: departureId })).toHaveLength(3)
  })

  test('control: the same check without the transaction and the version oversells', async () => {
    const [_id, req, allRead] = [
      await newDeparture({ capacity: 3 }),
      await newRequest(),
      barrier(8),
    ]
    const racers = Array.from({ length: 8 }, async () => {
      const free = seatsUnclaimed(await loadSeats(req, _id), viewNow())
      await allRead()
      const claims = { id: unique(), kind: 'sold', seats: 1, mode: 'simulated' } as const
      if (free) await seatMaps(shop.payload).updateOne({ _id }, { $push: { claims } })
    })
    await Promise.all(racers)
    expect(seatsTaken(await loadSeats(req, _id), viewNow())).toBe(8)
  })

  test('of a hold and a cut in capacity that leaves no room for it, one fails', async () => {
    const id = await newDeparture()
    const cut = (req) =>
      shop.payload.update({ collection: 'departures', id, data: { capacity: 2 }, req })
    const statuses = await collide(2, (req, place) => (place ? cut(req) : hold(req, id, 5)))
    expect(statuses).toEqual([200, expect.toBeOneOf([400, 409])])
  })

  test('one payment settled four times gives one entry and one mail', async () => {
    const guest = traveller(await newDeparture())
    await guest.start()
    await shop.stripe.pay(guest.paymentId)
    const [attempt] = await records('payment-attempts', { booking: guest.id })
    const remote = await paymentProvider('stripe').fetch(guest.paymentId)
    expect(await collide(4, (req) => settle(req, attempt, remote))).toEqual([200, 200, 200, 200])
    expect(await guest.ledger()).toEqual([['charge', 30_000]])
    expect(await guest.mails('booking-confirmation')).toHaveLength(1)
  })

  test('three requests cannot reserve the same money', async () => {
    const guest = await traveller(await newDeparture()).book()
    const refund = (req) =>
      requestRefund(req, guest.id, { amountCents: 20_000, reason: 'Race', requestKey: unique() })
    expect(await collide(3, refund)).toEqual([200, 409, 409])
  })
}
