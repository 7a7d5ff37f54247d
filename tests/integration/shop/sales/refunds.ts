import { describe, expect, test } from 'vitest'
import { sendRefunds } from '@/features/sales/payments/send-refunds'
import { paymentProvider } from '@/providers/payments'
import { unique } from '../../../support/api'
import {
  asOwner,
  HOUR,
  MINUTE,
  newDeparture,
  passTime,
  records,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'

const CHARGE = ['charge', 30_000]

const requestsOf = (guest) => records('refunds', { booking: guest.id })
const alertsOf = async (guest) => (await guest.mails('booking-alert')).map(({ subject }) => subject)

export function refunds() {
  describe.each(['stripe', 'paypal'] as const)('%s', (name) => {
    const booked = async () => traveller(await newDeparture()).book(name)
    const refunded = async (guest) => (await shop[name].books())[guest.paymentId].refundedCents
    const hear = () => shop[name].releaseWebhooks({ times: 2, reversed: true })

    test('a request reserves its amount, two clicks are one refund, and goodwill creates no debt', async () => {
      const guest = await booked()
      const clicks = await Promise.all([guest.refund(20_000, 'key'), guest.refund(20_000, 'key')])
      expect(clicks.map(({ status }) => status)).toEqual([200, 200])
      expect((await guest.refund(5000, 'key')).status).toBe(409)
      expect((await guest.refund(10_001)).status).toBe(409)
      expect(await refunded(guest)).toBe(0)
      await Promise.all([sendRefunds(shop.payload), sendRefunds(shop.payload)])
      await hear()
      expect(await guest.ledger()).toEqual([CHARGE, ['refund', -20_000]])
      expect(await requestsOf(guest)).toMatchObject([{ status: 'done' }])
      expect(await guest.booking()).toMatchObject({
        paidCents: 10_000,
        dueCents: 70_000,
        needsAttention: false,
      })
    })

    test('a lost answer does not refund twice, even when the key is forgotten', async () => {
      const guest = await booked()
      await guest.refund(10_000)
      await shop[name].setFaults({ loseNextAnswer: true })
      await runJobs()
      expect(await requestsOf(guest)).toMatchObject([{ status: 'requested' }])
      await shop[name].forgetIdempotencyKeys()
      passTime(MINUTE)
      await runJobs()
      expect(await refunded(guest)).toBe(10_000)
      expect(await requestsOf(guest)).toMatchObject([{ status: 'done' }])
    })

    test('a refusal goes to staff and stays owed until dropped, and a pending refund stays reserved', async () => {
      const guest = await booked()
      await shop[name].setFaults({ refunds: 'refuse' })
      await guest.refund(30_000)
      await runJobs()
      expect(await alertsOf(guest)).toEqual([expect.stringMatching(/was not sent/)])
      await shop[name].setFaults({ refunds: 'pending' })
      expect((await guest.refund(30_000)).status).toBe(409)
      await asOwner('POST', `/refunds/${(await requestsOf(guest))[0].id}/drop`, {})
      expect((await guest.refund(30_000)).status).toBe(200)
      await runJobs()
      expect(await requestsOf(guest)).toMatchObject([{ status: 'dropped' }, { status: 'pending' }])
      expect([(await guest.refund(1)).status, await guest.ledger()]).toEqual([409, [CHARGE]])
    })

    test('a refund in the dashboard appears, and its failure is a reversing entry', async () => {
      const guest = await booked()
      const id = await shop[name].refundInDashboard(guest.paymentId, 5000)
      passTime(MINUTE)
      await runJobs()
      expect(await guest.booking()).toMatchObject({ paidCents: 25_000, needsAttention: true })
      await shop[name].failRefund(id)
      await hear()
      expect(await guest.ledger()).toEqual([CHARGE, ['refund', -5000], ['refund-failed', 5000]])
      expect(await guest.booking()).toMatchObject({ paidCents: 30_000, dueCents: 70_000 })
      expect(await alertsOf(guest)).toHaveLength(2)
    })

    test.each([
      ['won', false, 30_000, 2],
      ['lost', false, 0, 1],
      ['lost', true, 0, 2],
    ] as const)(
      'a dispute that is %s (at first an inquiry: %s)',
      async (result, inquiry, paidCents, alerts) => {
        const guest = await booked()
        const id = await shop[name].openDispute(guest.paymentId, { inquiry })
        await hear()
        expect(await guest.booking()).toMatchObject({
          paidCents: inquiry ? 30_000 : 0,
          needsAttention: true,
        })
        await shop[name].closeDispute(id, result)
        await hear()
        expect(await guest.booking()).toMatchObject({ status: 'confirmed', paidCents })
        expect(await alertsOf(guest)).toHaveLength(alerts)
      },
    )

    test('money that belongs to no booking is recorded too', async () => {
      const provider = paymentProvider(name)
      const { id } = await provider.create({
        attemptId: unique(),
        amountCents: 777,
        description: 'Other',
      })
      await shop[name].pay(id)
      await provider.capture(id)
      await hear()
      const { charge } = await provider.fetch(id)
      expect(await records('payments', { providerId: charge.id })).toMatchObject([
        { amountCents: 777 },
      ])
    })
  })

  test.each(['before', 'after'])(
    'a late charge that is disputed %s we hear of it is not refunded',
    async (when) => {
      const guest = traveller(await newDeparture())
      await guest.start()
      await guest.act('cancel')
      await shop.stripe.pay(guest.paymentId)
      if (when === 'after') await shop.stripe.releaseWebhooks()
      await shop.stripe.openDispute(guest.paymentId, { inquiry: true })
      passTime(HOUR)
      await runJobs()
      expect((await shop.stripe.books())[guest.paymentId].refundedCents).toBe(0)
      expect((await guest.booking()).needsAttention).toBe(true)
    },
  )

  test('giving back what was overpaid settles the booking, and only the rest lowers the price', async () => {
    const guest = await traveller(await newDeparture()).book()
    await guest.transfer(80_000)
    expect((await guest.booking()).dueCents).toBe(-10_000)
    await guest.refund(15_000)
    await runJobs()
    expect(await guest.booking()).toMatchObject({ paidCents: 95_000, dueCents: 0 })
  })
}
