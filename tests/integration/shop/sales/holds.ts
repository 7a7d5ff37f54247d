import { expect, test } from 'vitest'
import { now } from '@/lib/base/clock'
import { uniqueAddress, uniqueEmail } from '../../../support/api'
import {
  asOwner,
  availability,
  call,
  DAY,
  dayIn,
  MINUTE,
  newDeparture,
  passTime,
  records,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'

const statuses = (replies) => replies.map(({ status }) => status).sort()

export function holds() {
  test('a double click, a decline and a change of method reuse one hold and do not extend it', async () => {
    const departure = await newDeparture()
    const guest = traveller(departure, { groupSize: 2 })
    const holdUntil = new Date(now().getTime() + 30 * MINUTE).toISOString()
    const [first, second] = await Promise.all([guest.start(), guest.start()])
    expect(first.json).toMatchObject({
      amountCents: 60_000,
      clientSecret: second.json.clientSecret,
    })

    passTime(10 * MINUTE)
    await shop.stripe.pay(guest.paymentId, { outcome: 'decline' })
    expect((await guest.start()).json.id).toBe(first.json.id)
    expect((await guest.start('paypal')).status).toBe(200)
    expect((await guest.chooseTransfer()).status).toBe(200)
    expect(await records('bookings', { departure })).toMatchObject([{ holdUntil, status: 'held' }])
    expect((await availability(departure)).seatsLeft).toBe(6)
  })

  test('the same email in another browser, or with no key, gets another booking', async () => {
    const [departure, email] = [await newDeparture(), uniqueEmail()]
    await traveller(departure, { email }).hold()
    await traveller(departure, { email }).hold({}, { checkoutKey: undefined })
    await traveller(departure, { email }).hold({}, { checkoutKey: null })
    expect(await records('bookings', { departure })).toHaveLength(3)
  })

  test('a hold stops counting by its time stamp, before any job has run', async () => {
    const departure = await newDeparture({ capacity: 2 })
    const [slow, next] = [traveller(departure, { groupSize: 2 }), traveller(departure)]
    await slow.hold()
    passTime(30 * MINUTE - 1)
    expect((await next.hold()).status).toBe(409)
    passTime(1)
    expect((await next.hold()).status).toBe(200)
    expect(await slow.hold()).toMatchObject({ status: 409, json: { seatsLeft: 1 } })
    await runJobs()
    expect(await slow.booking()).toMatchObject({ status: 'expired', dueCents: 0 })
  })

  test('a change of party or departure moves the seats, or changes nothing', async () => {
    const [from, to] = [await newDeparture({ capacity: 4 }), await newDeparture()]
    const guest = traveller(from, { groupSize: 2 })
    await guest.hold()
    expect((await guest.hold({ groupSize: 4 })).json.priceCents).toBe(400_000)
    expect((await guest.hold({ groupSize: 5 })).status).toBe(409)
    expect((await guest.booking()).groupSize).toBe(4)
    await guest.hold({}, { departureId: to })
    expect((await availability(from)).seatsLeft).toBe(4)
    expect((await availability(to)).seatsLeft).toBe(6)
  })

  test('one network address gets three holds at most, also on many departures at once', async () => {
    const departures = []
    for (let made = 0; made < 5; made++) departures.push(await newDeparture())
    const address = uniqueAddress()
    const replies = await Promise.all(departures.map((id) => traveller(id, {}, address).hold()))
    expect(statuses(replies)).toEqual([200, 200, 200, 429, 429])
    passTime(30 * MINUTE)
    expect((await traveller(departures[0], {}, address).hold()).status).toBe(200)
  })

  test('the deadline and the mark "fully booked" stop new holds, but not one that runs', async () => {
    const closing = await newDeparture({ bookingDeadline: dayIn(2), timeZone: 'UTC' })
    passTime(Date.parse(dayIn(2)) - now().getTime() - MINUTE)
    const marked = await newDeparture()
    const guests = [traveller(closing), traveller(marked)]
    for (const guest of guests) await guest.hold()
    await asOwner('PATCH', `/departures/${marked}`, { fullyBooked: true })
    passTime(MINUTE)
    expect((await traveller(closing).hold()).json.message).toMatch(/has closed/)
    expect((await traveller(marked).hold()).json.message).toMatch(/fully booked/)
    for (const guest of guests) {
      expect((await guest.hold({ groupSize: 2 })).status).toBe(409)
      expect((await (await guest.book()).booking()).status).toBe('confirmed')
    }
  })

  test.each([
    ['one departure', (id) => `/departures/${id}`],
    ['a selection', (id) => `/departures?where[id][in][0]=${id}`],
  ])('an edit of %s cannot lower the capacity under the seats taken', async (_, pathOf) => {
    const id = await newDeparture()
    await traveller(id, { groupSize: 3 }).book()
    await traveller(id, { groupSize: 2 }).hold()
    expect((await asOwner('PATCH', pathOf(id), { capacity: 4 })).status).toBe(400)
    expect(await records('departures', { id })).toMatchObject([{ capacity: 8 }])
    expect((await availability(id)).seatsLeft).toBe(3)
    expect((await asOwner('PATCH', pathOf(id), { capacity: 5 })).status).toBe(200)
    expect((await availability(id)).status).toBe('full')
  })

  test('a booking keeps its price and policy through later edits', async () => {
    const terms = { name: 'Ours', bookingFeePercent: 20, balanceDaysBefore: 30 }
    const policy = (await asOwner('POST', '/policies', terms)).json.doc.id
    const departure = await newDeparture({ policy })
    const guest = traveller(departure)
    await guest.hold()
    await asOwner('PATCH', `/departures/${departure}`, { priceCents: 200_000 })
    await asOwner('PATCH', `/policies/${policy}`, { bookingFeePercent: 50, balanceDaysBefore: 90 })
    await guest.book()
    await asOwner('PATCH', `/bookings/${guest.id}`, { notes: 'Hi', priceCents: 1, status: 'held' })
    expect(await guest.booking()).toMatchObject({
      status: 'confirmed',
      notes: 'Hi',
      priceCents: 100_000,
      paidCents: 20_000,
      dueCents: 80_000,
      balanceDueDate: dayIn(170),
      policy: terms,
    })
    expect((await guest.hold()).json).toMatchObject({ bookingId: guest.id, payable: false })
  })

  test('single rooms are paid with the balance, and all is due inside the balance period', async () => {
    const departure = await newDeparture({ singleSupplementCents: 15_000 })
    const party = { groupSize: 2, singleRooms: 1 }
    const early = (await traveller(departure, party).hold({}, { amount: 1 })).json
    expect(early).toMatchObject({ priceCents: 215_000, firstPaymentCents: 60_000 })
    passTime(141 * DAY)
    expect((await traveller(departure, party).start()).json.amountCents).toBe(215_000)
  })

  test('bad input names its field and holds nothing', async () => {
    const departure = await newDeparture({ capacity: 20 })
    for (const [field, details, more] of [
      ['departureId', {}, { departureId: undefined }],
      ['departureId', {}, { departureId: 'a'.repeat(24) }],
      ['acceptTerms', {}, { acceptTerms: false }],
      ['checkoutKey', {}, { checkoutKey: { $ne: null } }],
      ['customerInfo.groupSize', { groupSize: 11 }],
      ['customerInfo.groupSize', { groupSize: 1.5 }],
      ['customerInfo.singleRooms', { singleRooms: 1 }],
      ['customerInfo.email', { email: 'nobody' }],
    ]) {
      const { status, json } = await traveller(departure).hold(details, more)
      expect([status, Object.keys(json.fields)]).toEqual([400, [field]])
    }
    expect((await traveller(departure).hold({}, { offerToken: 'x' })).status).toBe(409)
    expect((await call('POST', '/paypal/order/NOSUCH/capture')).status).toBe(404)
    expect(await records('bookings', { departure })).toEqual([])
  })

  test('when one provider is down, the hold stands and the other can be used', async () => {
    const guest = traveller(await newDeparture())
    await guest.start()
    await shop.stripe.setFaults({ down: true })
    expect((await guest.start()).status).toBe(503)
    expect((await (await guest.book('paypal')).booking()).status).toBe('confirmed')
  })

  test('a payment whose opening went unanswered is asked for again under its key, and later replaced', async () => {
    const [quick, slow] = [traveller(await newDeparture()), traveller(await newDeparture())]
    for (const [guest, wait, attempts] of [
      [quick, 0, 1],
      [slow, MINUTE, 2],
    ] as const) {
      await shop.stripe.setFaults({ loseNextAnswer: true })
      expect((await guest.start()).status).toBe(503)
      passTime(wait)
      await guest.book()
      expect(await records('payment-attempts', { booking: guest.id })).toHaveLength(attempts)
      expect(await guest.ledger()).toEqual([['charge', 30_000]])
    }
  })
}
