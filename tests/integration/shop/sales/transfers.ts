import { expect, test } from 'vitest'
import { uniqueAddress } from '../../../support/api'
import {
  availability,
  call,
  DAY,
  HOUR,
  newDeparture,
  passTime,
  runJobs,
  shop,
  tokenIn,
  traveller,
} from '../../../support/shop'

async function followLink(guest) {
  const [mail] = await guest.mails('transfer-request')
  await call('POST', `/checkout/confirm-transfer?token=${tokenIn(mail)}`)
  return (await guest.booking()).status
}

async function awaitingTransfer(departure: string) {
  const guest = traveller(departure)
  await guest.chooseTransfer()
  expect(await followLink(guest)).toBe('awaiting-transfer')
  return guest
}

export function transfers() {
  test('seats are held for five days once the address is confirmed, and no longer by asking again', async () => {
    const departure = await newDeparture()
    await traveller(departure, { groupSize: 3 }).chooseTransfer()
    const guest = await awaitingTransfer(departure)
    passTime(5 * DAY - 1)
    await guest.chooseTransfer()
    await followLink(guest)
    expect((await availability(departure)).seatsLeft).toBe(7)
    passTime(1)
    await followLink(guest)
    expect((await availability(departure)).seatsLeft).toBe(8)
    const details = await guest.mails('transfer-details')
    expect(details).toMatchObject([{ html: expect.stringContaining('DE89 3704') }])
  })

  test('the link renews a lapsed hold for a day, and gives no way to hoard', async () => {
    const [departure, address] = [await newDeparture(), uniqueAddress()]
    const [slow, tooSlow, hoarder] = [
      traveller(departure),
      traveller(departure),
      traveller(departure, {}, address),
    ]
    for (const guest of [slow, tooSlow, hoarder]) await guest.chooseTransfer()
    passTime(HOUR)
    for (let held = 0; held < 3; held++) await traveller(departure, {}, address).hold()
    expect(await followLink(slow)).toBe('awaiting-transfer')
    expect(await followLink(hoarder)).not.toBe('awaiting-transfer')
    passTime(DAY)
    expect(await followLink(tooSlow)).not.toBe('awaiting-transfer')
  })

  test('a short transfer goes to staff, the rest confirms, and two clicks are one entry', async () => {
    const guest = await awaitingTransfer(await newDeparture())
    await Promise.all([guest.transfer(10_000, 'key'), guest.transfer(10_000, 'key')])
    expect(await guest.booking()).toMatchObject({
      status: 'awaiting-transfer',
      paidCents: 10_000,
      needsAttention: true,
    })
    expect((await guest.transfer(20_000, 'key')).status).toBe(409)
    await guest.transfer(20_000)
    expect(await guest.mails('booking-confirmation')).toHaveLength(1)
    await guest.transfer(70_000)
    expect(await guest.booking()).toMatchObject({
      status: 'confirmed',
      dueCents: 0,
      needsAttention: false,
    })
    expect(await guest.mails('payment-notification')).toHaveLength(1)
  })

  test.each(['stripe', 'paypal'] as const)(
    'after a short transfer the link asks %s for the rest',
    async (provider) => {
      const guest = await awaitingTransfer(await newDeparture())
      await guest.transfer(10_000)
      expect(await guest.payByLink(provider, 'transfer-details')).toBe(20_000)
      expect(await guest.booking()).toMatchObject({
        status: 'confirmed',
        dueCents: 70_000,
        needsAttention: false,
      })
    },
  )

  test('so does the checkout, once staff have looked', async () => {
    const guest = await awaitingTransfer(await newDeparture())
    await guest.transfer(10_000)
    await guest.act('mark-seen')
    expect((await guest.hold()).json).toMatchObject({ payable: true, dueNowCents: 20_000 })
    expect((await guest.start()).json.amountCents).toBe(20_000)
  })

  test('a rest that is too small for a card is refused as such, and PayPal takes it', async () => {
    const guest = await awaitingTransfer(await newDeparture())
    await guest.transfer(29_951)
    await guest.act('mark-seen')
    expect(await guest.start()).toMatchObject({
      status: 409,
      json: { message: expect.stringContaining('Less than €0.50') },
    })
    expect(await guest.payByLink('paypal', 'transfer-details')).toBe(49)
  })

  test('a part-paid hold keeps its party, and staff hear once when it lapses', async () => {
    const departure = await newDeparture()
    const [guest, unpaid] = [traveller(departure, { groupSize: 2 }), traveller(departure)]
    for (const each of [guest, unpaid]) await each.hold()
    await guest.transfer(50_000)
    await guest.act('mark-seen')
    expect((await guest.hold({ groupSize: 1 })).status).toBe(409)

    passTime(HOUR)
    await Promise.all([runJobs(), runJobs()])
    expect(await guest.booking()).toMatchObject({
      status: 'expired',
      groupSize: 2,
      needsAttention: true,
      attention: [expect.stringContaining('€500 is paid')],
    })
    expect(await unpaid.booking()).toMatchObject({ status: 'expired', needsAttention: false })
  })

  test('a first payment that waits for a decision is not asked for again', async () => {
    const guest = await awaitingTransfer(await newDeparture())
    passTime(6 * DAY)
    await guest.transfer(30_000)
    await guest.act('mark-seen')
    expect((await guest.hold()).json.payable).toBe(false)
    expect((await guest.start()).status).toBe(409)
  })

  test('a late transfer goes to staff, who can seat it only within the capacity', async () => {
    const departure = await newDeparture({ capacity: 1 })
    const guest = await awaitingTransfer(departure)
    passTime(6 * DAY)
    await traveller(departure).hold()
    await guest.transfer(30_000)
    expect(await guest.mails('booking-alert')).toMatchObject([
      { subject: expect.stringMatching(/came late/) },
    ])
    expect((await guest.act('confirm')).status).toBe(409)
    passTime(HOUR)
    await guest.act('confirm')
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', needsAttention: false })
  })

  test('money that is on its way back does not make up for a short transfer', async () => {
    const departure = await newDeparture({ capacity: 1 })
    const guest = traveller(departure)
    await guest.start()
    passTime(HOUR)
    await traveller(departure).hold()
    await shop.stripe.pay(guest.paymentId)
    await shop.stripe.releaseWebhooks()
    passTime(HOUR)
    await guest.chooseTransfer()
    await guest.transfer(100)
    expect((await guest.booking()).status).toBe('held')
  })
}
