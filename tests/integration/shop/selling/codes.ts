import { expect, test } from 'vitest'
import { unique, uniqueAddress } from '../../../support/api'
import {
  asOwner,
  asStaff,
  availability,
  call,
  dayIn,
  HOUR,
  newDeparture,
  passTime,
  records,
  shop,
  traveller,
} from '../../../support/shop'
import { collide } from '../sales/races'
import { holdIn, newCode, newExtra, newTour, offerOf, ordering, refusedFields } from './goods'

const check = (departureId: string, discountCode: string, more = {}, headers = {}) =>
  call('POST', '/checkout/code', { departureId, discountCode, ...more }, headers)

function complete({ body, email }) {
  const customerInfo = { name: 'Nino Beridze', email, phone: '1' }
  return call('POST', '/checkout/confirm', { ...body, customerInfo })
}

export function codes() {
  test('the form asks for a code only while one can be used for its tour', async () => {
    const tour = await newTour()
    const departure = await newDeparture({ tour })
    await newCode({ percent: 10, tours: [shop.tour] })
    await newCode({ percent: 10, lastDay: dayIn(-2) })
    await newCode({ percent: 10, firstDay: dayIn(2) })
    expect((await offerOf(departure)).takesCodes).toBe(false)
    const { code } = await newCode({ percent: 10, tours: [tour], maxUses: 1 })
    expect((await offerOf(departure)).takesCodes).toBe(true)
    await ordering(departure, { discountCode: code }).hold()
    expect((await offerOf(departure)).takesCodes).toBe(false)
  })

  test('a code is found in any case, and each refusal says why', async () => {
    const departure = await newDeparture()
    const { id, code } = await newCode({ percent: 10 })
    const typed = ` ${code.toLowerCase()} `
    expect((await check(departure, typed)).json).toEqual({ id, code, percent: 10 })
    const { json } = await ordering(departure, { discountCode: typed }).hold()
    expect(json).toMatchObject({ priceCents: 90_000, dueNowCents: 27_000 })
    for (const [fields, message] of [
      [{ lastDay: dayIn(-2) }, 'This code has expired.'],
      [{ firstDay: dayIn(2) }, 'This code cannot be used yet.'],
      [{ tours: [await newTour()] }, 'This code is for other tours.'],
    ] as const) {
      const discountCode = (await newCode({ amountCents: 5000, ...fields })).code
      const guest = ordering(departure, { discountCode })
      for (const reply of [await check(departure, discountCode), await guest.hold()])
        expect(reply.json.fields).toEqual({ discountCode: message })
    }
  })

  test('parallel checkouts on several departures never exceed its uses', async () => {
    const departures = [await newDeparture(), await newDeparture(), await newDeparture()]
    const expected = [200, 200, 409, 409, 409, 409]
    const one = await newCode({ percent: 10, maxUses: 2 })
    const holds = [...departures, ...departures].map((departure) =>
      ordering(departure, { discountCode: one.code }).hold(),
    )
    expect((await Promise.all(holds)).map(({ status }) => status).sort()).toEqual(expected)
    const other = await newCode({ percent: 10, maxUses: 2 })
    const order = { discountCode: other.code }
    expect(await collide(6, (req, place) => holdIn(req, departures[place % 3], order))).toEqual(
      expected,
    )
    for (const { id } of [one, other])
      expect(await records('bookings', { discountCode: id })).toHaveLength(2)
  })

  test('a hold keeps the last use for its own visitor, and gives it back when it lapses', async () => {
    const departure = await newDeparture()
    const { code } = await newCode({ percent: 10, maxUses: 1 })
    const guest = ordering(departure, { discountCode: code })
    await guest.hold()
    expect((await check(departure, code)).json.message).toBe('This code has been used up.')
    expect((await check(departure, code, { checkoutKey: guest.body.checkoutKey })).status).toBe(200)
    passTime(HOUR)
    expect((await ordering(departure, { discountCode: code }).hold()).status).toBe(200)
    expect((await guest.hold()).status).toBe(409)
  })

  test('after ten wrong codes, by either call, a right one is refused too, but seats are not', async () => {
    const [departure, address] = [await newDeparture(), uniqueAddress()]
    const { code } = await newCode({ percent: 10 })
    const ask = (typed) => check(departure, typed, {}, { 'X-Forwarded-For': address })
    const order = (typed) => ordering(departure, { discountCode: typed }, {}, address).hold()
    for (let right = 0; right < 12; right++) expect((await ask(code)).status).toBe(200)
    const guesses = Array.from({ length: 14 }, (_, index) => (index % 2 ? ask : order)(unique()))
    const statuses = (await Promise.all(guesses)).map(({ status }) => status)
    expect(statuses.sort()).toEqual([...Array(10).fill(400), ...Array(4).fill(429)])
    expect([(await ask(code)).status, (await order(code)).status]).toEqual([429, 429])
    expect((await order('')).status).toBe(200)
    expect((await check(departure, code)).status).toBe(200)
  })

  test('a code for 100% books without a provider, once, and providers refuse it', async () => {
    const departure = await newDeparture({ bookingFeeCents: 30_000 })
    const guest = ordering(departure, { discountCode: (await newCode({ percent: 100 })).code })
    expect((await guest.hold()).json).toMatchObject({ payable: true, dueNowCents: 0 })
    for (const ask of [
      () => guest.start('stripe'),
      () => guest.start('paypal'),
      guest.chooseTransfer,
    ])
      expect(await ask()).toMatchObject({ status: 409, json: { code: 'nothing-to-pay' } })
    for (const reply of await Promise.all([complete(guest), complete(guest)]))
      expect(reply.json).toMatchObject({ bookingId: guest.id, payable: false })
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', priceCents: 0, dueCents: 0 })
    expect(await guest.mails('booking-confirmation')).toHaveLength(1)
    expect(await records('payment-attempts', { booking: guest.id })).toEqual([])
    expect((await availability(departure)).seatsLeft).toBe(7)
  })

  test('without a payment, only a booking with nothing due now is confirmed', async () => {
    const departure = await newDeparture()
    const order = {
      discountCode: (await newCode({ percent: 100 })).code,
      extras: [{ id: (await newExtra({ departure })).id }],
    }
    const later = (await complete(ordering(departure, order))).json
    expect(later).toMatchObject({ payable: false, statement: { dueCents: 9000 } })
    for (const guest of [traveller(departure), ordering(departure, { ...order, plan: 'full' })])
      expect(await complete(guest)).toMatchObject({ status: 409, json: { code: 'payment-due' } })
    expect(await records('bookings', { departure })).toMatchObject([{ status: 'confirmed' }])
  })

  test('one needs either a percentage or an amount, dates in order, and a name of its own', async () => {
    const { id, code } = await newCode({ percent: 10 })
    const save = async (fields) =>
      refusedFields(await asStaff('POST', '/discount-codes', { code: unique(), ...fields }))
    expect(await save({})).toEqual(['percent'])
    expect(await save({ percent: 5, amountCents: 500 })).toEqual(['amountCents'])
    expect(await save({ percent: 5, firstDay: dayIn(2), lastDay: dayIn(1) })).toEqual(['lastDay'])
    expect(await save({ percent: 5, code: code.toLowerCase() })).toEqual(['code'])
    expect(await save({ percent: 5, code: '  ' })).toEqual(['code'])
    const edit = (fields) => asStaff('PATCH', `/discount-codes/${id}`, fields)
    expect(refusedFields(await edit({ amountCents: 500 }))).toEqual(['amountCents'])
    expect((await edit({ amountCents: 500, percent: null })).status).toBe(200)
  })

  test('its uses can be neither edited nor deleted away, and its tour is not deleted', async () => {
    const [departure, tour] = [await newDeparture(), await newTour()]
    const { id, code } = await newCode({ percent: 10, maxUses: 5, tours: [shop.tour, tour] })
    for (let use = 0; use < 2; use++) await ordering(departure, { discountCode: code }).book()
    const path = `/discount-codes/${id}`
    expect(refusedFields(await asStaff('PATCH', path, { maxUses: 1 }))).toEqual(['maxUses'])
    expect((await asStaff('PATCH', path, { maxUses: 2 })).status).toBe(200)
    expect(await asStaff('DELETE', path)).toMatchObject({
      status: 409,
      text: expect.stringContaining('2 bookings'),
    })
    expect(await asOwner('DELETE', `/tours/${tour}`)).toMatchObject({
      status: 409,
      text: expect.stringContaining('1 discount code'),
    })
    const unused = await newCode({ percent: 10 })
    expect((await asStaff('DELETE', `/discount-codes/${unused.id}`)).status).toBe(200)
  })
}
