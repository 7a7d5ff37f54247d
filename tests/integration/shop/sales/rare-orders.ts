import { expect, test } from 'vitest'
import { addDays } from '@/lib/base/day'
import { booked, datedDeparture, goTo, START } from '../../../support/journey'
import { asOwner, asStaff, HOUR, passTime, runJobs, shop, traveller } from '../../../support/shop'
import { inShort } from '../../../support/statement'

// A seat costs €1,000. €300 is paid on 12 June, and the rest is due on 11 August. Until 11 July, a
// cancellation refunds 90%.

const discount = (guest, euros: number) =>
  guest.act('charge', { label: 'Friend', amountCents: -euros * 100 })

async function newExtra(departure: string, fields = {}) {
  const extra = { name: 'Transfer', priceCents: 9000, per: 'booking', departure, ...fields }
  return (await asStaff('POST', '/extras', extra)).json.doc
}

async function unpaid(details = {}) {
  goTo(120)
  const departure = await datedDeparture()
  return Object.assign(traveller(departure, details), { departure })
}

export function dropsInRareOrders() {
  test('a traveller who is added and dropped unpaid takes none of the booker’s money', async () => {
    const guest = await booked()
    await guest.payByLink()
    const before = await inShort(guest)
    goTo(20)
    await guest.act('add-traveller')
    await guest.drop(1)
    expect(await inShort(guest)).toEqual(before)
    expect((await guest.booking()).proposedRefundCents ?? null).toBeNull()
  })

  test('nor any of their discount or goodwill, and leaves no booking fee behind', async () => {
    const guest = await booked()
    await discount(guest, 100)
    await guest.refund(5000)
    await runJobs()
    const before = await inShort(guest)
    goTo(110)
    await guest.act('add-traveller')
    await guest.act('hand-over', { travellerId: await guest.idAt(1), name: 'Ana' })
    await guest.drop(1)
    expect(await inShort(guest)).toEqual(before)
  })

  test.each([
    [0, { refunding: 900, due: 700 }],
    [1, { refunding: 270, due: 0 }],
  ])('what came after a traveller joined is theirs, when number %i leaves', async (place, left) => {
    const guest = await booked()
    await guest.payByLink()
    await guest.act('add-traveller')
    await guest.transfer(30_000)
    await guest.drop(place)
    expect(await inShort(guest)).toMatchObject(left)
  })

  test('a guest who pays nothing takes no share of a discount or of the booking fee', async () => {
    const guest = await unpaid()
    await guest.hold()
    await guest.act('add-traveller', { priceCents: 0 })
    await discount(guest, 100)
    await guest.drop(1)
    expect(await inShort(guest)).toMatchObject({
      lines: ['Seat: 1000', 'Friend: -100'],
      schedule: ['06-12: 300', '08-11: 600'],
    })
  })

  test('a refund that a drop cannot make is refused, not ignored', async () => {
    const guest = await booked({ groupSize: 2 })
    const reply = await guest.drop(1, { keepMoney: true, refundCents: 5000, reason: 'Kindness' })
    expect([reply.status, (await guest.booking()).groupSize]).toEqual([400, 2])
  })
}

export function refundsInRareOrders() {
  test('removing an extra that a discount had covered leaves a price of nothing', async () => {
    const guest = await booked()
    await guest.act('add-extra', { extraId: (await newExtra(guest.departure)).id })
    await discount(guest, 1090)
    await guest.act('remove-extra', { lineId: (await guest.statement()).extras[0].lineId })
    expect(await inShort(guest)).toEqual({
      lines: ['Seat: 1000', 'Friend: -1000'],
      schedule: [],
      refunding: 300,
      due: 0,
    })
  })

  test('a cheaper date after goodwill refunds no more than is left', async () => {
    const guest = await booked()
    await guest.refund(20_000)
    await runJobs()
    await guest.act('move', { departureId: await datedDeparture({ priceCents: 15_000 }, 7) })
    expect(await guest.statement()).toMatchObject({ totalCents: 0, refundingCents: 10_000 })
  })

  test('a discount does not swallow goodwill that is still on its way', async () => {
    const guest = await booked()
    await guest.payByLink()
    await guest.refund(10_000)
    await discount(guest, 200)
    const lines = ['Seat: 1000', 'Goodwill: -100', 'Friend: -200']
    expect(await inShort(guest)).toMatchObject({ lines, refunding: 300, due: 0 })
    await guest.act('approve-refund')
    await runJobs()
    expect(await inShort(guest)).toMatchObject({ lines, refunding: 0, due: 0 })
  })

  test('a charge does not turn the refund of an overpayment into goodwill', async () => {
    const guest = await booked()
    await guest.transfer(80_000)
    await guest.refund(15_000)
    await guest.act('charge', { label: 'Flight', amountCents: 25_000 })
    await runJobs()
    expect(await inShort(guest)).toMatchObject({
      lines: ['Seat: 1000', 'Goodwill: -50', 'Flight: 250'],
      due: 250,
    })
  })

  test('approving more than was proposed returns a late transfer, and is no gift', async () => {
    const guest = await booked()
    await guest.act('cancel')
    await guest.transfer(70_000)
    await guest.act('approve-refund', { refundCents: 97_000, reason: 'With the late transfer' })
    expect(await guest.statement()).toMatchObject({ totalCents: 3000, dueCents: 0 })
  })

  test('a balance that was on its way during a discount counts, and later goodwill creates no debt', async () => {
    const guest = await booked()
    const { id } = (await guest.byLink('POST', 'pay/stripe')).json
    await shop.stripe.pay(id, { outcome: 'pending' })
    await shop.stripe.releaseWebhooks()
    await discount(guest, 100)
    await shop.stripe.resolvePending(id, 'succeed')
    await shop.stripe.releaseWebhooks()
    expect((await guest.booking()).alerts).toEqual([{ code: 'overpaid', cents: 10_000 }])
    await guest.refund(15_000)
    await runJobs()
    expect(await guest.statement()).toMatchObject({ totalCents: 85_000, dueCents: 0 })
  })

  test('a charge for a change leaves the statement once it is refunded', async () => {
    const guest = await booked()
    await guest.payByLink()
    await discount(guest, 100)
    await guest.act('approve-refund', { refundCents: 6000, reason: 'Less our costs' })
    await runJobs()
    await guest.refund(4000)
    expect((await inShort(guest)).lines).toEqual(['Seat: 1000', 'Friend: -100'])
  })
}

export function paymentsInRareOrders() {
  test('a payment that is being processed still confirms, after a traveller is added', async () => {
    const guest = await unpaid()
    await guest.book('stripe', { outcome: 'pending' })
    await guest.act('add-traveller')
    passTime(HOUR)
    await shop.stripe.resolvePending(guest.paymentId, 'succeed')
    await shop.stripe.releaseWebhooks()
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', needsAttention: false })
    expect((await inShort(guest)).schedule).toEqual(['06-12: 600', '08-11: 1400'])
  })

  test('a lapsed booking whose extra has gone is renewed at no less than nothing', async () => {
    const guest = await unpaid()
    const extras = [{ id: (await newExtra(guest.departure, { stock: 1 })).id }]
    await guest.hold({}, { extras })
    await discount(guest, 1050)
    passTime(HOUR)
    await traveller(guest.departure).hold({}, { extras })
    await guest.act('extend-hold', { until: addDays(START, -110) })
    expect((await inShort(guest)).lines).toEqual(['Seat: 1000', 'Friend: -1000'])
  })

  test('a lapsed booking follows new dates unmailed, so that it is renewed with the right ones', async () => {
    const guest = await unpaid()
    await guest.hold()
    await guest.act('extend-hold', { until: addDays(START, -119) })
    goTo(115)
    await runJobs()
    const dates = { startDate: addDays(START, 30), endDate: addDays(START, 35) }
    const mails = async () => (await asOwner('GET', '/messages/count')).json.totalDocs
    const before = await mails()
    await asStaff('PATCH', `/departures/${guest.departure}`, dates)
    expect(await mails()).toBe(before)
    await guest.act('extend-hold', { until: addDays(START, -110) })
    expect((await inShort(guest)).schedule).toEqual(['06-12: 300', '09-10: 700'])
  })
}
