import { expect, test } from 'vitest'
import { auditOf, booked, datedDeparture, goTo, onToday, passport } from '../../../support/journey'
import {
  asOwner,
  asStaff,
  availability,
  CLERK,
  runJobs,
  shop,
  STAFF_INBOX,
  traveller,
} from '../../../support/shop'

const amountsOf = async (guest) => {
  await runJobs()
  return (await guest.ledger()).map(([, cents]) => cents)
}
const twice = (click) => Promise.all([click(), click()])

export function cancelling() {
  test('staff cancel, the owner approves, and two clicks refund once through both payments', async () => {
    const guest = await booked()
    await guest.payByLink('paypal')
    const byStaff = (action, body) => asStaff('POST', `/bookings/${guest.id}/${action}`, body)
    expect((await byStaff('cancel', { approve: true })).status).toBe(403)
    await twice(() => byStaff('cancel', {}))
    expect((await availability(guest.departure)).seatsLeft).toBe(8)
    expect(await amountsOf(guest)).toEqual([30_000, 70_000])
    expect(await onToday(guest.id)).toEqual(['Refunds for the owner to approve'])
    await twice(() => guest.act('approve-refund'))
    expect((await amountsOf(guest)).sort()).toEqual([-20_000, -70_000, 30_000, 70_000])
    expect(await guest.booking()).toMatchObject({ paidCents: 10_000, keptCents: 10_000 })
    expect(await guest.mails('refund')).toHaveLength(1)
    expect(await auditOf(guest.id)).toEqual([
      ['cancel', CLERK],
      ['refund', STAFF_INBOX],
    ])
  })

  test('the owner changes a refund only with a reason, and never beyond what was paid', async () => {
    const guest = await booked()
    const refusal = async (body) => Object.keys((await guest.act('cancel', body)).json.fields)
    expect(await refusal({ refundCents: 30_000 })).toEqual(['reason'])
    expect(await refusal({ refundCents: 30_001, reason: 'Ill' })).toEqual(['refundCents'])
    expect((await guest.booking()).status).toBe('confirmed')
    await guest.act('cancel', { refundCents: 30_000, reason: 'Ill' })
    expect(await amountsOf(guest)).toEqual([30_000, -30_000])
    expect(await guest.booking()).toMatchObject({
      keptCents: 0,
      notes: 'Refund of €300, instead of €270: Ill',
    })
  })

  test('a booking is refunded by the policy under which it was made', async () => {
    const refundTiers = [{ minDays: 10, refundPercent: 80 }]
    const policy = (await asOwner('POST', '/policies', { name: 'Kind', refundTiers })).json.doc.id
    const guest = await booked({}, { policy })
    await asOwner('PATCH', `/policies/${policy}`, { refundTiers: [] })
    goTo(10)
    await guest.act('cancel', { approve: true })
    expect(await amountsOf(guest)).toEqual([30_000, -24_000])
  })

  test('one traveller leaves, once, and the others owe what they owed', async () => {
    const guest = await booked({ groupSize: 3, singleRooms: 1 }, { singleSupplementCents: 20_000 })
    for (const [index, name] of ['Ana', 'Ben', 'Cy'].entries())
      await guest.fillIn(index, { ...passport, name })
    const travellerId = await guest.idAt(1)
    await twice(() =>
      guest.act('cancel', { travellerId, singleRoom: true, approve: true, key: 'key' }),
    )
    const rest = { groupSize: 2, singleRooms: 0, priceCents: 200_000, dueCents: 140_000 }
    expect(await guest.booking()).toMatchObject(rest)
    expect(await amountsOf(guest)).toEqual([90_000, -27_000])
    expect(await guest.booking()).toMatchObject({
      ...rest,
      travellers: [{ name: 'Ana' }, { name: 'Cy' }],
    })
    expect((await availability(guest.departure)).seatsLeft).toBe(6)
    await guest.act('cancel', { approve: true })
    expect(await amountsOf(guest)).toEqual([90_000, -27_000, -54_000])
  })

  test('goodwill is shared by the party, so a traveller who leaves creates no credit', async () => {
    const guest = await booked({ groupSize: 2 })
    await guest.payByLink()
    await guest.refund(20_000)
    await runJobs()
    await guest.drop(0, { approve: true })
    await runJobs()
    expect(await guest.booking()).toMatchObject({ paidCents: 99_000, dueCents: 0 })
  })

  test('a generous refund for one traveller is not refunded again to the rest', async () => {
    const guest = await booked({ groupSize: 2 })
    await guest.drop(0, { refundCents: 50_000, reason: 'Ill' })
    expect((await guest.booking()).dueCents).toBe(70_000)
    await guest.act('cancel', { approve: true })
    expect(await amountsOf(guest)).toEqual([60_000, -50_000, -9000])
  })

  test('approving one cancellation does not swallow an earlier one that waits', async () => {
    const guest = await booked({ groupSize: 2 })
    await guest.drop(0)
    expect((await guest.act('cancel', { refundCents: 100, reason: 'Late' })).status).toBe(409)
  })

  test('goodwill that is still on its way is not refunded again by a cancellation', async () => {
    const guest = await booked()
    await guest.refund(10_000)
    expect((await guest.booking()).dueCents).toBe(70_000)
    await guest.act('cancel', { approve: true })
    expect(await amountsOf(guest)).toEqual([30_000, -10_000, -18_000])
    expect((await guest.booking()).returningCents).toBe(0)
  })

  test('nor is a late payment', async () => {
    const departure = await datedDeparture({ capacity: 1 })
    const guest = traveller(departure)
    await guest.start()
    goTo(100)
    await traveller(departure).hold()
    await shop.stripe.pay(guest.paymentId)
    await shop.stripe.releaseWebhooks()
    await guest.act('cancel', { approve: true })
    expect(await guest.refunds()).toMatchObject([{ amountCents: 30_000, automatic: true }])
  })

  async function refusedByPayPal(onlyOne = false) {
    const guest = await booked({ groupSize: 2 }, {}, 'paypal')
    await shop.paypal.setFaults({ refunds: 'refuse' })
    await (onlyOne ? guest.drop(1, { approve: true }) : guest.act('cancel', { approve: true }))
    expect(await amountsOf(guest)).toEqual([60_000])
    await shop.paypal.setFaults({})
    await guest.act('mark-seen')
    return guest
  }

  test('what PayPal refuses stays owed until it is recorded as paid by hand', async () => {
    const guest = await refusedByPayPal()
    expect(await onToday(guest.id)).toEqual(['Failed refunds, and refunds to pay by hand'])
    expect((await guest.refund(6001)).status).toBe(409)
    const [{ id }] = await guest.refunds()
    await twice(() => asOwner('POST', `/refunds/${id}/paid-by-hand`, {}))
    expect(await amountsOf(guest)).toEqual([60_000, -54_000])
    expect(await guest.booking()).toMatchObject({ paidCents: 6000, returningCents: 0 })
    expect(await onToday(guest.id)).toEqual([])
  })

  test('or until it is made in the dashboard instead', async () => {
    const guest = await refusedByPayPal(true)
    await shop.paypal.refundInDashboard(guest.paymentId, 27_000)
    await shop.paypal.releaseWebhooks()
    expect(await guest.booking()).toMatchObject({ returningCents: 0, dueCents: 70_000 })
    const [{ id }] = await guest.refunds()
    expect((await asOwner('POST', `/refunds/${id}/paid-by-hand`, {})).status).toBe(409)
  })

  test('a move takes seats and money along, and the difference joins the balance', async () => {
    const guest = await booked({ groupSize: 2 })
    const small = await datedDeparture({ capacity: 1 })
    expect((await guest.act('move', { departureId: small })).status).toBe(409)
    const departureId = await datedDeparture({ priceCents: 120_000 }, 10)
    const clicks = await twice(() => guest.act('move', { departureId, key: 'key' }))
    expect(clicks.map(({ status }) => status)).toEqual([200, 200])
    expect(await guest.booking()).toMatchObject({
      paidCents: 60_000,
      dueCents: 180_000,
      balanceDueDate: expect.stringMatching(/-08-21$/),
    })
    expect((await availability(guest.departure)).seatsLeft).toBe(8)
    expect((await availability(departureId)).seatsLeft).toBe(6)
    expect(await guest.mails('booking-change')).toHaveLength(1)
    expect(await auditOf(guest.id)).toEqual([['move', STAFF_INBOX]])
  })

  test('a move to a cheaper departure puts the surplus before the owner', async () => {
    const guest = await booked()
    await guest.payByLink()
    await guest.act('move', { departureId: await datedDeparture({ priceCents: 80_000 }) })
    expect(await guest.booking()).toMatchObject({ proposedRefundCents: 20_000, dueCents: 0 })
    await guest.act('approve-refund')
    await runJobs()
    expect(await guest.booking()).toMatchObject({ paidCents: 80_000, dueCents: 0 })
  })

  test('a move to a near departure makes the balance due today, not overdue', async () => {
    const guest = await booked()
    await guest.act('move', { departureId: await datedDeparture({}, -100) })
    expect((await guest.booking()).balanceDueDate).toMatch(/-06-12$/)
  })
}
