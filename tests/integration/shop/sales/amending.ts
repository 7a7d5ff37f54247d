import { expect, test } from 'vitest'
import { addDays } from '@/lib/base/day'
import { uniqueEmail } from '../../../support/api'
import { auditOf, booked, datedDeparture, goTo, START } from '../../../support/journey'
import {
  asOwner,
  asStaff,
  availability,
  DAY,
  passTime,
  runJobs,
  shop,
  STAFF_INBOX,
  traveller,
} from '../../../support/shop'
import { inShort } from '../../../support/statement'

// Bookings are made on 12 June, the balance is due on 11 August, and the tour starts on 10 October.
const day = (daysBefore: number) => addDays(START, -daysBefore)

async function entered(more = {}, fields = {}) {
  goTo(120)
  const departure = await datedDeparture(fields)
  const body = { departureId: departure, name: 'Ion', email: uniqueEmail(), ...more }
  const { json } = await asStaff('POST', '/bookings/enter', body)
  return Object.assign(traveller(departure), { id: json.id, departure })
}

const newExtra = async (departure: string, fields = {}) =>
  (
    await asStaff('POST', '/extras', {
      name: 'Extra night',
      priceCents: 9000,
      departure,
      ...fields,
    })
  ).json.doc.id

export function amending() {
  test('a charge joins the balance or has its own date, a discount comes off the end, and each counts once', async () => {
    const guest = await booked()
    const flight = { label: 'Flight', amountCents: 25_000, key: 'a' }
    await Promise.all([guest.act('charge', flight), guest.act('charge', flight)])
    expect((await guest.act('charge', { ...flight, amountCents: 1 })).status).toBe(409)
    await guest.act('charge', { label: 'Visa', amountCents: 5000, dueDate: day(100), mail: false })
    await guest.act('charge', { label: 'Old friend', amountCents: -10_000 })
    expect(await inShort(guest)).toEqual({
      lines: ['Seat: 1000', 'Flight: 250', 'Visa: 50', 'Old friend: -100'],
      schedule: ['06-12: 300', '07-02: 50', '08-11: 850'],
      refunding: 0,
      due: 900,
    })
    expect((await guest.act('charge', { label: 'All', amountCents: -120_001 })).status).toBe(400)
    expect(await guest.mails('booking-statement')).toHaveLength(2)
    expect(await auditOf(guest.id)).toEqual(Array(3).fill(['amend', STAFF_INBOX]))
  })

  test('a discount on a paid booking becomes a refund for the owner to approve', async () => {
    const guest = await booked()
    await guest.payByLink()
    await guest.act('charge', { label: 'Smaller hotel', amountCents: -10_000 })
    expect(await guest.booking()).toMatchObject({ proposedRefundCents: 10_000, dueCents: 0 })
  })

  test('what staff typed on a line is erased with the person, and the amount stays', async () => {
    const guest = await booked()
    await guest.act('charge', { label: 'Flight for Nino', amountCents: 25_000 })
    goTo(-10)
    await asOwner('POST', '/personal-data/erase', { email: guest.email })
    expect((await inShort(guest)).lines).toEqual(['Seat: 1000', 'Charge: 250'])
    expect(JSON.stringify(await guest.booking())).not.toContain('Nino')
  })

  test('an added traveller owes their booking fee now, and only one gets the last seat', async () => {
    const guest = await booked({}, { capacity: 2 })
    goTo(110)
    const add = (key: string) => guest.act('add-traveller', { name: 'Ana', key })
    const replies = await Promise.all([add('a'), add('b')])
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409])
    expect(await inShort(guest)).toMatchObject({
      lines: ['Seat, 2 × €1,000: 2000'],
      schedule: ['06-12: 300', '06-22: 300', '08-11: 1400'],
    })
    expect((await guest.statement()).travellers).toMatchObject([
      { name: 'Nino Beridze' },
      { name: 'Ana' },
    ])
    expect((await availability(guest.departure)).seatsLeft).toBe(0)

    await guest.drop(1, { keepMoney: true })
    expect(await inShort(guest)).toEqual({
      lines: ['Seat: 1000'],
      schedule: ['06-12: 300', '08-11: 700'],
      refunding: 0,
      due: 700,
    })
  })

  test('seats stay at the top of the statement after a hand-over', async () => {
    const guest = await booked()
    await guest.act('charge', { label: 'Old friend', amountCents: -10_000 })
    await guest.act('hand-over', { name: 'Dan' })
    expect((await inShort(guest)).lines).toEqual(['Seat: 1000', 'Old friend: -100'])
  })

  test('a move off a cancelled departure is ours, whether or not the call says so', async () => {
    const guest = await entered()
    await guest.act('transfer', { amountCents: 30_000, key: 'a' })
    const choices = { [guest.id]: 'refund' }
    await asOwner('POST', `/departures/${guest.departure}/cancel`, { choices })
    await guest.act('move', { departureId: await datedDeparture({}, -20) })
    expect(await guest.booking()).toMatchObject({ balanceDueDate: day(60), termsStartDate: START })
  })

  test('before payment, the party, the price and the departure can change, and the link pays the new fee', async () => {
    const guest = await entered({ groupSize: 2, mailLink: true })
    await guest.act('add-traveller')
    expect((await inShort(guest)).schedule).toEqual(['06-12: 900', '08-11: 2100'])
    await guest.drop(0)
    const departureId = await datedDeparture({}, 10)
    await guest.act('move', { departureId })
    expect((await inShort(guest)).schedule).toEqual(['06-12: 600', '08-21: 1400'])
    expect((await availability(guest.departure)).seatsLeft).toBe(8)
    expect(await guest.payByLink('stripe', 'booking-link')).toBe(60_000)
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', departure: departureId })
  })

  test('a visitor’s checkout neither undoes what staff changed nor pays the old price', async () => {
    const guest = traveller(await datedDeparture())
    await guest.start()
    const stale = guest.paymentId
    await guest.act('add-traveller')
    expect((await guest.hold({ groupSize: 3 })).status).toBe(409)
    expect((await guest.start()).json.amountCents).toBe(60_000)
    await expect(shop.stripe.pay(stale)).rejects.toThrow()
    expect((await guest.booking()).groupSize).toBe(2)
    const departureId = await datedDeparture({}, 7)
    await guest.act('move', { departureId })
    expect((await guest.hold()).json).toMatchObject({ departureId, groupSize: 2 })
  })

  test('rooms and extras belong to one traveller, keep within their stock, and leave with them', async () => {
    const guest = await booked({ groupSize: 2 }, { singleSupplementCents: 20_000 })
    const extraId = await newExtra(guest.departure, { stock: 1 })
    const add = async (extraId: string, place: number) =>
      (await guest.act('add-extra', { extraId, travellerId: await guest.idAt(place) })).status
    expect([await add(extraId, 1), await add(extraId, 1), await add(extraId, 0)]).toEqual([
      200, 409, 409,
    ])
    expect([await add('single-room', 1), await add('single-room', 1)]).toEqual([200, 409])
    expect(await guest.booking()).toMatchObject({ singleRooms: 1, priceCents: 229_000 })

    await guest.drop(1)
    expect(await inShort(guest)).toEqual({
      lines: ['Seat: 1000', 'Cancellation charge: 30'],
      schedule: ['06-12: 330', '08-11: 700'],
      refunding: 270,
      due: 700,
    })
    expect(await add(extraId, 0)).toBe(200)
    const [{ lineId }] = (await guest.statement()).extras
    const remove = async () => (await guest.act('remove-extra', { lineId })).status
    expect([await remove(), await remove()]).toEqual([200, 409])
    expect((await guest.act('remove-extra', { lineId: 0 })).status).toBe(409)
  })

  test('a move leaves behind an extra that the other departure does not offer', async () => {
    const guest = await booked()
    await guest.act('add-extra', { extraId: await newExtra(guest.departure, { per: 'booking' }) })
    await guest.act('move', { departureId: await datedDeparture({}, 7), keepPrice: true })
    expect((await inShort(guest)).lines).toEqual(['Seat: 1000'])
    await guest.act('move', { departureId: await datedDeparture({}, 14) })
    const [first, second] = await guest.mails('booking-change')
    expect(first.text).toContain('taken off your booking and its price: Extra night.')
    expect(second.text).not.toContain('taken off')
  })

  test('the booker’s mails say whose room it is, and who has been dropped', async () => {
    const guest = await booked({}, { singleSupplementCents: 20_000 })
    await guest.act('add-traveller', { name: 'Dana Levy' })
    await guest.act('add-extra', { extraId: 'single-room', travellerId: await guest.idAt(1) })
    await guest.drop(1)
    expect((await guest.mails('booking-statement'))[1].text).toContain(
      'Single room, for Dana Levy.',
    )
    expect((await guest.mails('booking-change'))[0].text).toMatch(/Cancelled +Dana Levy[^]*token=/)
  })

  test('a due date moves with what is unpaid of it, and never into the past', async () => {
    const guest = await booked()
    await guest.transfer(20_000)
    const move = async (from: number, to: number) =>
      (await guest.act('move-due-date', { from: day(from), to: day(to) })).status
    expect([await move(60, 121), await move(120, 50), await move(60, 53)]).toEqual([400, 409, 200])
    expect((await inShort(guest)).schedule).toEqual(['06-12: 300', '08-11: 200', '08-18: 500'])
    expect(await guest.booking()).toMatchObject({ balanceDueDate: day(53), nextDueDate: day(53) })
  })

  test('a hold is extended, and a lapsed one is renewed only while its seats are free', async () => {
    const guest = await entered({ holdDays: 1 }, { capacity: 1 })
    const extend = async (daysBefore: number) =>
      (await guest.act('extend-hold', { until: day(daysBefore) })).status
    expect([await extend(120), await extend(117)]).toEqual([400, 200])
    passTime(3 * DAY)
    expect((await availability(guest.departure)).seatsLeft).toBe(0)
    passTime(DAY)
    await runJobs()
    expect((await guest.booking()).status).toBe('expired')
    await traveller(guest.departure).hold()
    expect(await extend(110)).toBe(409)
    passTime(DAY)
    expect(await extend(110)).toBe(200)
    expect(await guest.booking()).toMatchObject({ status: 'held', dueCents: 100_000 })
  })

  test('a telephone booking needs no email address', async () => {
    const guest = await entered({ email: '', mailLink: true })
    await guest.transfer(30_000)
    await guest.act('add-traveller')
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', groupSize: 2 })
    expect(await guest.mails('booking-confirmation')).toEqual([])
  })

  test('staff who accept less than the booking fee add the rest to the balance', async () => {
    const guest = await entered()
    await guest.transfer(10_000)
    await guest.act('confirm')
    expect((await inShort(guest)).schedule).toEqual(['06-12: 100', '08-11: 900'])
  })

  test('a cancelled booking cannot be amended', async () => {
    const guest = await booked()
    await guest.act('cancel')
    expect((await guest.act('add-traveller')).status).toBe(409)
    expect((await guest.act('charge', { label: 'Fee', amountCents: 100 })).status).toBe(409)
  })
}
