import { expect, test } from 'vitest'
import { checkoutOutcome } from '@/features/sales/checkout/outcome'
import { bookedInInstalments, payAmount } from '../../../support/instalments'
import { booked, datedDeparture, goTo } from '../../../support/journey'
import { call, dayIn, newRequest, shop, traveller } from '../../../support/shop'

async function stateAt(confirmationPath: string, paymentIntent = '') {
  const token = confirmationPath.split('token=')[1]
  return (await checkoutOutcome(await newRequest(), { token, paymentIntent, clientSecret: '' }))
    .state
}

/** An unpaid checkout whose hold staff have extended, and whose booker has asked for its link. */
async function heldByStaff() {
  goTo(120)
  const guest = traveller(await datedDeparture())
  await guest.hold()
  await call('POST', '/my-booking/resend-link', { email: guest.email })
  expect(await guest.mails('booking-link')).toEqual([])
  await guest.act('extend-hold', { until: dayIn(20) })
  await call('POST', '/my-booking/resend-link', { email: guest.email })
  return guest
}

export function chosenAmounts() {
  test('without an amount, the next instalment is paid, or all that has fallen due', async () => {
    const guest = await bookedInInstalments()
    expect((await guest.byLink('POST', 'pay/paypal')).json.amountCents).toBe(23_300)
    goTo(90)
    expect(await guest.payByLink()).toBe(46_600)
    expect(await guest.payByLink('paypal')).toBe(23_400)
    expect((await guest.booking()).dueCents).toBe(0)
  })

  test('another amount counts towards the earliest instalments', async () => {
    const guest = await bookedInInstalments()
    await payAmount(guest, 25_000)
    expect((await guest.byLink('POST', 'pay/stripe')).json.amountCents).toBe(21_600)
    await payAmount(guest, 45_000)
    expect(await guest.ledger()).toEqual([30_000, 25_000, 45_000].map((cents) => ['charge', cents]))
    expect(await guest.booking()).toMatchObject({ dueCents: 0, needsAttention: false })
  })

  test.each(['stripe', 'paypal', 'transfer'])('pay/%s checks the amount', async (method) => {
    const guest = await booked()
    const pay = (amountCents) => guest.byLink('POST', `pay/${method}`, { amountCents })
    for (const [amountCents, words] of [
      [70_001, 'Only €700 is left'],
      [99, 'at least €1.'],
      [69_980, 'would leave €0.20'],
      [-5, 'whole number'],
      [100.5, 'whole number'],
    ]) {
      const { status, json } = await pay(amountCents)
      expect([status, json.fields.amountCents]).toEqual([400, expect.stringContaining(words)])
    }
    expect((await pay(12_345)).json.amountCents).toBe(12_345)
  })

  test('the bank details name the chosen amount, while there is something to pay', async () => {
    const guest = await booked()
    const { json } = await guest.byLink('POST', 'pay/transfer', { amountCents: 20_000 })
    expect(json.rows).toContainEqual(['Amount', '€200'])
    await guest.payByLink()
    expect((await guest.byLink('POST', 'pay/transfer')).status).toBe(409)
  })

  test('a page that was left open does not pay an instalment twice', async () => {
    const guest = await bookedInInstalments()
    const shown = { amountCents: 23_300, revision: (await guest.booking()).revision }
    const { json } = await guest.byLink('POST', 'pay/stripe', shown)
    expect((await guest.byLink('POST', 'pay/stripe', shown)).json.id).toBe(json.id)
    await shop.stripe.pay(json.id)
    const again = await guest.byLink('POST', 'pay/stripe', shown)
    expect([again.status, again.json.code]).toEqual([409, 'booking-changed'])
  })

  test('a hold that staff extended gets the link to pay, and takes the fee or more', async () => {
    const guest = await heldByStaff()
    expect(await guest.mails('booking-link')).toMatchObject([
      { text: expect.stringContaining('A payment of €300 by') },
    ])
    const less = await guest.byLink('POST', 'pay/stripe', { amountCents: 29_999 }, 'booking-link')
    expect(less.json.message).toBe('Please pay at least €300.')
    await payAmount(guest, 100_000, 'booking-link')
    expect(await guest.booking()).toMatchObject({
      status: 'confirmed',
      dueCents: 0,
      needsAttention: false,
    })
  })

  test('a payment form that was only opened is no failed payment, and a declined card is', async () => {
    const guest = await booked()
    const { id, confirmationPath } = (await guest.byLink('POST', 'pay/stripe')).json
    expect(await stateAt(confirmationPath)).toBe('confirmed')
    await shop.stripe.pay(id, { outcome: 'decline' })
    expect(await stateAt(confirmationPath)).toBe('balance-failed')
    expect(await stateAt(confirmationPath, guest.paymentId)).toBe('confirmed')
    await guest.transfer(70_000)
    expect(await stateAt(confirmationPath)).toBe('confirmed')
  })

  test('a passport’s year of two digits is refused', async () => {
    const guest = await booked()
    const [{ id: travellerId }] = (await guest.booking()).travellers
    const details = { travellerId, passportExpiry: '0031-05-01' }
    expect((await guest.byLink('POST', 'traveller', details)).json.fields).toEqual({
      passportExpiry: expect.stringContaining('four digits'),
    })
  })
}
