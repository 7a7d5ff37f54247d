import { expect, test } from 'vitest'
import { today } from '@/features/office/today/queries'
import { receiptRows } from '@/features/sales/bookings/describe'
import { saveBooking } from '@/features/sales/bookings/save-booking'
import { checkoutOutcome } from '@/features/sales/checkout/outcome'
import { shareOutcome } from '@/features/trips/own-page/pay-share'
import { addDays } from '@/lib/base/day'
import { uniqueEmail } from '../../../support/api'
import { datedDeparture, goTo, START } from '../../../support/journey'
import { bookedOn } from '../../../support/questions'
import {
  asOwner,
  call,
  mailsOf,
  newRequest,
  records,
  runAllJobs,
  runJobs,
  shop,
} from '../../../support/shop'

// A seat costs €1,000, of which the booker has paid €300.

const left = async (...seats) => {
  const cents = []
  for (const seat of seats) cents.push((await seat.ask('GET', 'share')).json.dueCents)
  return cents
}

async function settle(id: string, provider = 'stripe') {
  await shop[provider].pay(id)
  await shop[provider].releaseWebhooks()
}

async function pay(seat, body = {}, provider = 'stripe') {
  const { json } = await seat.ask('POST', `pay/${provider}`, body)
  await settle(json.id, provider)
  return json
}

async function party(size = 3) {
  const guest = await bookedOn({}, size)
  const seats = []
  for (let place = 0; place < size; place++) seats.push(await guest.seat(place))
  const email = uniqueEmail()
  await guest.fillIn(1, { name: 'Ana' })
  await guest.byLink('POST', 'send-traveller-link', { travellerId: seats[1].travellerId, email })
  return { guest, seats, ana: { ...seats[1], email } }
}

/** What has been refunded to each payer: a traveller's place in the party, or the booker. */
async function refunded(guest, seats) {
  const attempts = await records('payment-attempts', { booking: guest.id })
  const sums = {}
  for (const { attempt, amountCents } of await guest.refunds()) {
    const { payer } = attempts.find(({ id }) => id === attempt) ?? {}
    const who = !attempt
      ? 'by hand'
      : payer
        ? seats.findIndex((seat) => seat.travellerId === payer)
        : 'booker'
    sums[who] = (sums[who] ?? 0) + amountCents
  }
  return sums
}

export function shares() {
  test('a traveller’s payment settles their share, and leaves the others’ as they were', async () => {
    const { guest, seats, ana } = await party()
    expect(await left(...seats)).toEqual([70_000, 70_000, 70_000])
    expect(
      (await ana.ask('POST', 'pay/stripe', { amountCents: 70_001 })).json.fields.amountCents,
    ).toMatch(/Only €700/)
    expect((await pay(ana)).amountCents).toBe(70_000)
    expect(await left(...seats)).toEqual([70_000, 0, 70_000])
    expect((await ana.ask('POST', 'pay/stripe')).status).toBe(409)

    await pay(seats[2], { amountCents: 20_000 }, 'paypal')
    expect(await left(...seats)).toEqual([70_000, 0, 50_000])
    expect(await guest.payByLink()).toBe(120_000)
    expect(await left(...seats)).toEqual([0, 0, 0])
  })

  test('a share has its traveller’s own extras, and the booker’s money goes to those who still owe', async () => {
    const { guest, seats, ana } = await party()
    const permit = { name: 'Permit', tour: guest.tour, priceCents: 5000 }
    const extraId = (await asOwner('POST', '/extras', permit)).json.doc.id
    await guest.act('add-extra', { extraId, travellerId: ana.travellerId, key: 'a' })
    expect((await pay(ana)).amountCents).toBe(75_000)
    await guest.transfer(60_000)
    expect(await left(...seats)).toEqual([40_000, 0, 40_000])
  })

  test('a share is asked for in the booking’s instalments', async () => {
    const { guest, seats, ana } = await party(2)
    const { schedule } = await guest.statement()
    const dates = [addDays(START, -100), schedule.at(-1).dueDate]
    await saveBooking(await newRequest(), await guest.booking(), {
      schedule: [
        schedule[0],
        { dueDate: dates[0], amountCents: 40_000 },
        { dueDate: dates[1], amountCents: 100_000 },
      ],
    })
    expect((await pay(ana)).amountCents).toBe(20_000)
    expect((await ana.ask('GET', 'share')).json.unpaid).toEqual([
      { dueDate: dates[1], amountCents: 50_000 },
    ])
    expect((await pay(seats[0])).amountCents).toBe(20_000)
    expect((await guest.booking()).nextDueDate).toBe(dates[1])
  })

  test('the last to pay leaves no cent behind', async () => {
    const { guest, seats } = await party()
    await guest.transfer(200)
    for (const seat of seats) await pay(seat)
    expect((await guest.booking()).dueCents).toBe(0)
  })

  test('two travellers pay at the same time, each with their own payment', async () => {
    const { guest, seats } = await party()
    const opened = []
    for (const seat of seats.slice(1))
      opened.push((await seat.ask('POST', 'pay/stripe', { leftCents: 70_000 })).json.id)
    expect(new Set(opened).size).toBe(2)
    await settle(opened[0])
    await runJobs()
    expect((await seats[2].ask('POST', 'pay/stripe', { leftCents: 70_000 })).json.id).toBe(
      opened[1],
    )
    await settle(opened[1])
    expect([(await guest.booking()).dueCents, await left(...seats)]).toEqual([
      70_000,
      [70_000, 0, 0],
    ])
  })

  test('a page that shows an old share pays nothing', async () => {
    const { ana } = await party()
    await pay(ana, { amountCents: 10_000 })
    expect(
      (await ana.ask('POST', 'pay/stripe', { amountCents: 10_000, leftCents: 70_000 })).json.code,
    ).toBe('booking-changed')
  })

  test('a share that the booker has paid meanwhile goes back to the traveller', async () => {
    const { guest, seats, ana } = await party(2)
    const { json } = await ana.ask('POST', 'pay/stripe')
    const { json: whole } = await guest.byLink('POST', 'pay/stripe')
    await shop.stripe.pay(whole.id)
    await settle(json.id)
    expect(await refunded(guest, seats)).toEqual({ 1: 70_000 })
    expect((await mailsOf(ana.travellerId, 'share-payment')).map(({ subject }) => subject)).toEqual(
      ['A refund is on its way'],
    )
  })

  test('the traveller’s receipt and outcome show their share only, and the booker’s names them', async () => {
    const { guest, ana } = await party()
    const { id, clientSecret, confirmationPath } = await pay(ana)
    const [receipt] = await mailsOf(ana.travellerId, 'share-payment')
    expect(receipt.to).toBe(ana.email)
    expect(receipt.text).toMatch(/^(?!.*(token=|€3,000|€1,400|Nino)).*€700/s)
    const req = await newRequest()
    expect(await receiptRows(req, await guest.booking())).toContainEqual([
      expect.stringContaining('from Ana'),
      '€700',
    ])

    const token = confirmationPath.split('token=')[1]
    expect((await shareOutcome(req, token)).state).toBe('balance-paid')
    expect(await checkoutOutcome(req, { token, paymentIntent: id, clientSecret })).toBeUndefined()
    for (const path of ['my-seat/questions', 'my-booking/statement'])
      expect((await call('GET', `/${path}?token=${token}`)).status).toBe(404)
  })

  test('a leaver’s refund follows what they paid, and goes to their own card first', async () => {
    const { guest, seats, ana } = await party()
    await pay(ana)
    await pay(seats[2])
    goTo(75)
    await guest.drop(1)
    const { proposedRefundCents } = await guest.booking()
    expect(proposedRefundCents).toBeGreaterThan(30_000)
    await guest.act('approve-refund')
    await runJobs()
    const own = Math.min(proposedRefundCents, 70_000)
    expect(await refunded(guest, seats)).toEqual({
      1: own,
      ...(proposedRefundCents > own && { booker: proposedRefundCents - own }),
    })
    expect((await mailsOf(ana.travellerId, 'share-payment')).at(-1)).toMatchObject({
      to: ana.email,
      subject: 'A refund is on its way',
    })
    expect(await left(seats[0], seats[2])).toEqual([70_000, 0])
  })

  test('a higher price does not use up what waits to go back to a leaver’s own card', async () => {
    const { guest, seats, ana } = await party()
    await pay(ana)
    await guest.drop(1)
    expect((await guest.booking()).proposedRefundCents).toBe(90_000)
    await guest.act('add-traveller', { name: 'Dan' })
    expect((await guest.booking()).proposedRefundCents).toBe(70_000)
    await guest.act('approve-refund')
    await runJobs()
    expect(await refunded(guest, seats)).toEqual({ 1: 70_000 })
    expect((await guest.booking()).dueCents).toBe(220_000)
  })

  test('a payment that comes through after its traveller was dropped goes back to them', async () => {
    const { guest, seats, ana } = await party()
    const { json } = await ana.ask('POST', 'pay/stripe')
    await shop.stripe.pay(json.id, { outcome: 'pending' })
    await shop.stripe.releaseWebhooks()
    await guest.drop(1)
    await shop.stripe.resolvePending(json.id, 'succeed')
    await shop.stripe.releaseWebhooks()
    expect(await refunded(guest, seats)).toEqual({ 1: 70_000 })
    expect(await left(seats[0], seats[2])).toEqual([70_000, 70_000])
    expect((await mailsOf(ana.travellerId, 'share-payment')).map(({ subject }) => subject)).toEqual(
      ['A refund is on its way'],
    )
  })

  test('a refund that the provider refuses is owed to the traveller who paid', async () => {
    const { guest, ana } = await party()
    await pay(ana)
    await shop.stripe.setFaults({ refunds: 'refuse' })
    await guest.drop(1, { approve: true })
    await runJobs()
    await shop.stripe.setFaults({})
    const tasks = (await today(await newRequest())).lists.flatMap((list) => list.tasks)
    expect(tasks.map(({ title }) => title)).toContain('€700 owed to Ana')
  })

  test('the refund for someone else, and goodwill, go to the booker', async () => {
    const { guest, seats, ana } = await party()
    await pay(ana)
    await guest.drop(2, { refundCents: 30_000, reason: 'Ill' })
    await guest.refund(5000)
    expect(await refunded(guest, seats)).toEqual({ booker: 35_000 })
  })

  test('a cancelled booking’s refund is split by what each has paid', async () => {
    const { guest, seats, ana } = await party(2)
    await pay(ana)
    await guest.transfer(10_000)
    await guest.act('cancel', { refundCents: 70_000, reason: 'Half' })
    expect(await refunded(guest, seats)).toEqual({ 1: 35_000, booker: 35_000 })
    await guest.refund(70_000)
    expect(await refunded(guest, seats)).toEqual({ 1: 70_000, booker: 60_000, 'by hand': 10_000 })
  })

  test('a paid share moves with its booking, and goes back whole if we cancel', async () => {
    const { guest, seats, ana } = await party(2)
    await pay(ana)
    const departureId = await datedDeparture({ priceCents: 110_000 }, 10)
    expect((await guest.act('move', { departureId })).status).toBe(200)
    expect(await left(...seats)).toEqual([80_000, 10_000])
    await asOwner('POST', `/departures/${departureId}/cancel`, {
      choices: { [guest.id]: 'refund' },
    })
    await runAllJobs()
    expect(await refunded(guest, seats)).toEqual({ 1: 70_000, booker: 60_000 })
  })

  test('a paid share stays with its seat through a hand-over', async () => {
    const { guest, ana } = await party(2)
    await pay(ana)
    await guest.act('hand-over', { travellerId: ana.travellerId, name: 'Dan' })
    expect((await guest.booking()).paidShares).toEqual({ [await guest.idAt(1)]: 70_000 })
  })

  test('a payer is exported and erased by their own address', async () => {
    const { guest, ana } = await party(2)
    await pay(ana)
    const person = (action: string, email = ana.email) =>
      asOwner('POST', `/personal-data/${action}`, { email })
    expect((await person('export')).json.sharePayments).toMatchObject([
      { payerName: 'Ana', amountCents: 70_000 },
    ])
    expect((await person('export', guest.email)).text).not.toContain(ana.email)
    goTo(-10)
    expect((await person('erase')).json.waiting).toEqual([])
    expect(JSON.stringify(await records('payment-attempts', { booking: guest.id }))).not.toMatch(
      /Ana|@/,
    )
  })
}
