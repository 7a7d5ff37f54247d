import { expect, test } from 'vitest'
import {
  asOwner,
  asStaff,
  availability,
  call,
  HOUR,
  newDeparture,
  passTime,
  shop,
} from '../../../support/shop'
import { collide } from '../sales/races'
import { holdIn, newExtra, newTour, offerOf, ordering, refusedFields } from './goods'

const left = async (departure: string) =>
  (await call('GET', `/checkout/extras?departureId=${departure}`)).json.extras.map(
    ({ left }) => left,
  )

const wanting = ({ id }, count = 1) => ({ extras: [{ id, count }] })

export function extras() {
  test('a departure offers its own and its tour’s, while they are on sale', async () => {
    const tour = await newTour()
    const [departure, other] = [await newDeparture({ tour }), await newDeparture({ tour })]
    const night = await newExtra({ tour, stock: 3 })
    const taxi = await newExtra({ departure, name: 'Taxi', per: 'booking', priceCents: 4000 })
    await newExtra({ tour, name: 'Hidden', onSale: false })
    const chosen = [{ id: night.id, count: 2 }, { id: taxi.id }]
    const { json } = await ordering(departure, { extras: chosen }, { groupSize: 2 }).hold()
    expect(json.statement.lines.map(({ amountCents }) => amountCents)).toEqual([
      200_000, 18_000, 4000,
    ])
    expect(json.dueNowCents).toBe(60_000)
    expect((await offerOf(departure)).extras).toMatchObject([
      { name: 'Extra night', left: 1 },
      { name: 'Taxi', left: null },
    ])
    expect([await left(departure), await left(other)]).toEqual([[1, null], [3]])
    expect((await ordering(other, wanting(taxi)).hold()).status).toBe(409)
  })

  test('parallel checkouts never exceed the stock, on one server or several', async () => {
    const [departure, second] = [await newDeparture(), await newDeparture()]
    const extra = await newExtra({ departure, stock: 2 })
    const holds = Array.from({ length: 6 }, () => ordering(departure, wanting(extra)).hold())
    const expected = [200, 200, 409, 409, 409, 409]
    expect((await Promise.all(holds)).map(({ status }) => status).sort()).toEqual(expected)
    const order = wanting(await newExtra({ departure: second, stock: 2 }))
    expect(await collide(6, (req) => holdIn(req, second, order))).toEqual(expected)
    expect([await left(departure), await left(second)]).toEqual([[0], [0]])
    expect((await availability(departure)).seatsLeft).toBe(6)
  })

  test('a lapsed hold gives its extra back, and its late payment still buys the seat', async () => {
    const departure = await newDeparture()
    const extra = await newExtra({ departure, stock: 1 })
    const [slow, quick] = [ordering(departure, wanting(extra)), ordering(departure, wanting(extra))]
    await slow.start()
    expect((await quick.hold()).json.fields).toEqual({ extras: 'Extra night: sold out.' })
    passTime(HOUR)
    expect(await left(departure)).toEqual([1])
    await quick.book()
    await shop.stripe.pay(slow.paymentId)
    await shop.stripe.releaseWebhooks()
    expect(await slow.booking()).toMatchObject({
      status: 'confirmed',
      priceCents: 100_000,
      paidCents: 30_000,
      dueCents: 70_000,
      needsAttention: true,
    })
    expect(await quick.booking()).toMatchObject({ status: 'confirmed', priceCents: 109_000 })
  })

  test('one needs a tour or a departure, and they must agree', async () => {
    const [tour, departure] = [await newTour(), await newDeparture()]
    const save = async (fields) =>
      refusedFields(await asStaff('POST', '/extras', { name: 'Night', priceCents: 1, ...fields }))
    expect(await save({})).toEqual(['tour'])
    expect(await save({ tour: departure })).toEqual(['tour'])
    expect(await save({ departure: tour })).toEqual(['departure'])
    expect(await save({ tour, departure })).toEqual(['departure'])
    expect(await save({ tour: shop.tour, departure })).toBe(201)
    const moved = await asStaff('PATCH', `/departures/${departure}`, { tour })
    expect(refusedFields(moved)).toEqual(['tour'])
  })

  test('what is taken can be neither edited nor deleted away', async () => {
    const departure = await newDeparture()
    const { id } = await newExtra({ departure })
    const guest = await ordering(departure, wanting({ id }, 2), { groupSize: 2 }).book()
    expect(refusedFields(await asStaff('PATCH', `/extras/${id}`, { stock: 1 }))).toEqual(['stock'])
    expect((await asStaff('PATCH', `/extras/${id}`, { stock: 2 })).status).toBe(200)
    expect(await asStaff('DELETE', `/extras/${id}`)).toMatchObject({
      status: 409,
      text: expect.stringContaining('On sale'),
    })

    passTime(210 * 24 * HOUR)
    await shop.payload.delete({ collection: 'extras', id })
    expect(await guest.booking()).toMatchObject({ priceCents: 218_000 })
  })

  test('a tour or a departure that has extras is not deleted', async () => {
    const [tour, departure] = [await newTour(), await newDeparture()]
    for (const place of [{ tour }, { departure }]) await newExtra(place)
    for (const path of [`/tours/${tour}`, `/departures/${departure}`])
      expect(await asOwner('DELETE', path)).toMatchObject({
        status: 409,
        text: expect.stringContaining('1 extra'),
      })
  })
}
