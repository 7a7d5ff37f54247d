import { describe, expect, test } from 'vitest'
import { checkoutOutcome } from '@/features/sales/checkout/outcome'
import { settle } from '@/features/sales/payments/settle'
import { paymentProvider } from '@/providers/payments'
import {
  asOwner,
  availability,
  DAY,
  dayIn,
  HOUR,
  MINUTE,
  newDeparture,
  newRequest,
  passTime,
  records,
  runJobs,
  shop,
  STAFF_INBOX,
  traveller,
} from '../../../support/shop'

const CHARGE = ['charge', 30_000]
const REFUND = ['refund', -30_000]

const statusOf = async (guest) => (await guest.booking()).status

async function pageOf({ json }) {
  const token = new URLSearchParams(json.confirmationPath.split('?')[1]).get('token')
  return (await checkoutOutcome(await newRequest(), { token, paymentIntent: '', clientSecret: '' }))
    .state
}

export function paying() {
  describe.each(['stripe', 'paypal'] as const)('%s', (name) => {
    test('repeated, reordered and simultaneous reports give one entry and one mail', async () => {
      const guest = traveller(await newDeparture())
      const started = await guest.start(name)
      await shop[name].pay(guest.paymentId, { outcome: 'decline' })
      await shop[name].pay(guest.paymentId)
      passTime(MINUTE)
      const release = () => shop[name].releaseWebhooks({ times: 3, reversed: true, atOnce: true })
      const [answers, page] = await Promise.all([release(), pageOf(started), runJobs()])
      expect(new Set([...answers, ...(await release())])).toEqual(new Set([200]))
      expect(page).toBe('confirmed')
      expect(await guest.ledger()).toEqual([CHARGE])
      expect(await guest.mails('booking-confirmation')).toMatchObject([{ to: guest.email }])
      expect(await guest.mails('booking-notification')).toMatchObject([{ to: STAFF_INBOX }])
      expect((await guest.start(name)).status).toBe(409)
    })

    test('reconciliation alone finds the money', async () => {
      const guest = traveller(await newDeparture())
      await guest.start(name)
      await shop[name].pay(guest.paymentId)
      passTime(MINUTE)
      await runJobs()
      expect(await guest.booking()).toMatchObject({ status: 'confirmed', dueCents: 70_000 })
    })

    test('a payment that the provider does not know is asked about ever more rarely', async () => {
      const guest = traveller(await newDeparture())
      await guest.start(name)
      await shop[name].pay(guest.paymentId)
      await shop[name].releaseWebhooks()
      const attempts = shop.payload.db.collections['payment-attempts']
      await attempts.updateOne(
        { booking: guest.id },
        { providerId: 'UNKNOWN', chargeId: 'UNKNOWN' },
      )
      passTime(8 * HOUR)
      await runJobs()
      const { startedAt, nextCheckAt } = await attempts.findOne({ booking: guest.id })
      expect(nextCheckAt - startedAt).toBe({ stripe: 40, paypal: 10 }[name] * HOUR)
      await attempts.deleteOne({ booking: guest.id })
    })

    test('a webhook is not acknowledged while its payment cannot be stored', async () => {
      const guest = traveller(await newDeparture())
      await guest.start(name)
      await shop[name].pay(guest.paymentId)
      await shop[name].setFaults({ down: true })
      expect(new Set(await shop[name].releaseWebhooks())).toEqual(new Set([503]))
      await shop[name].setFaults({})
      await shop[name].releaseWebhooks()
      expect(await statusOf(guest)).toBe('confirmed')
    })

    test('another amount is recorded, confirms nothing and goes to staff', async () => {
      const guest = traveller(await newDeparture())
      const held = await guest.hold()
      await guest.book(name, { outcome: 'succeed', amountCents: 29_999 })
      expect(await guest.ledger()).toEqual([['charge', 29_999]])
      expect(await guest.booking()).toMatchObject({ status: 'held', needsAttention: true })
      expect(await guest.mails('booking-alert')).toHaveLength(1)
      expect((await guest.start(name)).status).toBe(409)
      await guest.act('mark-seen')
      expect(await pageOf(held)).toBe('under-review')
      await guest.act('confirm')
      expect(await guest.booking()).toMatchObject({ status: 'confirmed', dueCents: 70_001 })
    })

    test('a pending payment keeps its seats for seven days, and is seated later if they are free', async () => {
      const departure = await newDeparture()
      const guest = traveller(departure)
      const held = await guest.hold()
      await guest.book(name, { outcome: 'pending' })
      passTime(7 * DAY - 1)
      await runJobs()
      expect([await pageOf(held), await guest.ledger()]).toEqual(['processing', []])
      expect((await availability(departure)).seatsLeft).toBe(7)
      passTime(1)
      expect((await availability(departure)).seatsLeft).toBe(8)
      await shop[name].resolvePending(guest.paymentId, 'succeed')
      await shop[name].releaseWebhooks()
      expect(await statusOf(guest)).toBe('confirmed')
    })

    test('a pending payment that fails frees its seats and tells the traveller', async () => {
      const departure = await newDeparture()
      const guest = await traveller(departure).book(name, { outcome: 'pending' })
      passTime(2 * DAY)
      await shop[name].resolvePending(guest.paymentId, 'fail')
      await shop[name].releaseWebhooks({ times: 2 })
      expect([await statusOf(guest), await guest.ledger()]).toEqual(['expired', []])
      expect(await guest.mails('payment-failed')).toHaveLength(1)
      expect((await availability(departure)).seatsLeft).toBe(8)
    })
  })

  test('an answer that was overtaken by a newer one does not undo it', async () => {
    const guest = traveller(await newDeparture())
    await guest.start()
    const [attempt] = await records('payment-attempts', { booking: guest.id })
    const stale = await paymentProvider('stripe').fetch(guest.paymentId)
    await guest.book('stripe', { outcome: 'pending' })
    await settle(await newRequest(), attempt, stale)
    expect([await statusOf(guest), await guest.mails('payment-failed')]).toEqual(['processing', []])
  })

  test('an intent is cancelled once the party or the method changes', async () => {
    const guest = traveller(await newDeparture())
    const replaced = [await guest.start(), await guest.start('stripe', { groupSize: 2 })]
    await guest.start('paypal', { groupSize: 2 })
    for (const { json } of replaced)
      await expect(shop.stripe.pay(json.id)).rejects.toThrow(/cancelled payment/)
  })

  test('a payment for a smaller party does not seat the larger one', async () => {
    const guest = traveller(await newDeparture())
    await guest.start()
    await shop.stripe.pay(guest.paymentId)
    expect((await guest.start('stripe', { groupSize: 4 })).status).toBe(409)
    expect(await guest.booking()).toMatchObject({ status: 'held', needsAttention: true })
  })

  test('a second payment is refunded and the booking stands', async () => {
    const guest = traveller(await newDeparture())
    const card = (await guest.start()).json.id
    await shop.stripe.setFaults({ down: true })
    await guest.book('paypal')
    await shop.stripe.setFaults({})
    await shop.stripe.pay(card)
    await runJobs()
    expect(await guest.ledger()).toEqual([CHARGE, CHARGE, REFUND])
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', dueCents: 70_000 })
    expect(await guest.mails('booking-confirmation')).toHaveLength(1)
  })

  test.each([
    ['the seats have gone', (id) => traveller(id).hold()],
    [
      'the departure is marked',
      (id) => asOwner('PATCH', `/departures/${id}`, { fullyBooked: true }),
    ],
    [
      'sales have ended',
      (id) => asOwner('PATCH', `/departures/${id}`, { bookingDeadline: dayIn(-1) }),
    ],
    ['the booking is cancelled', (_, guest) => guest.act('cancel')],
  ])('a late payment is refunded, and both sides are told, when %s', async (_, meanwhile) => {
    const departure = await newDeparture({ capacity: 1 })
    const guest = traveller(departure)
    const started = await guest.start()
    passTime(HOUR)
    await meanwhile(departure, guest)
    await shop.stripe.pay(guest.paymentId)
    await shop.stripe.releaseWebhooks({ times: 2 })
    await runJobs()
    expect(await guest.ledger()).toEqual([CHARGE, REFUND])
    expect(await pageOf(started)).toMatch(/too-late|cancelled/)
    expect(await guest.mails('refund')).toHaveLength(1)
    expect(await guest.mails('refund-notification')).toHaveLength(1)
  })

  test('a late payment is seated when the seats are free', async () => {
    const guest = traveller(await newDeparture({ capacity: 1 }))
    await guest.start()
    passTime(HOUR)
    await runJobs()
    await shop.stripe.pay(guest.paymentId)
    await shop.stripe.releaseWebhooks()
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', dueCents: 70_000 })
  })

  describe('a PayPal order', () => {
    async function lapsedOrder() {
      const departure = await newDeparture({ capacity: 1 })
      const guest = traveller(departure)
      await guest.start('paypal')
      passTime(HOUR)
      return { departure, guest }
    }

    test('renews a lapsed hold only once it is approved', async () => {
      const { departure, guest } = await lapsedOrder()
      expect((await guest.capture()).status).toBe(409)
      expect((await availability(departure)).seatsLeft).toBe(1)
      await shop.paypal.pay(guest.paymentId)
      expect((await guest.capture()).json.status).toBe('COMPLETED')
      expect((await guest.capture()).json.status).toBe('COMPLETED')
      expect([await statusOf(guest), await guest.ledger()]).toEqual(['confirmed', [CHARGE]])
    })

    test('is not captured when the seats have gone, nor after the payer was told so', async () => {
      const { departure, guest } = await lapsedOrder()
      await traveller(departure).hold()
      await shop.paypal.pay(guest.paymentId)
      await shop.paypal.releaseWebhooks()
      expect((await guest.capture()).json.message).toMatch(/seats have gone/)
      passTime(HOUR)
      await guest.hold()
      await runJobs()
      expect((await shop.paypal.books())[guest.paymentId].chargedCents).toBe(0)
    })

    test.each(['declined', 'a day old'])('is replaced when it is %s', async (reason) => {
      const guest = traveller(await newDeparture())
      const first = (await guest.start('paypal')).json.id
      if (reason === 'declined') {
        await shop.paypal.pay(first, { outcome: 'decline' })
        expect((await guest.capture()).status).toBe(402)
      } else passTime(DAY + 1)
      await guest.book('paypal')
      expect(guest.paymentId).not.toBe(first)
      expect(await statusOf(guest)).toBe('confirmed')
    })

    test.each([
      ['ECHECK', /takes some days/, 0],
      ['RECEIVING_PREFERENCE_MANDATES_MANUAL_ACTION', /Accept it in your PayPal account/, 1],
      ['OTHER', /“OTHER”/, 1],
    ])(
      'that is pending for %s says why, and tells staff if they must act',
      async (reason, why, alerts) => {
        const guest = await traveller(await newDeparture()).book('paypal', {
          outcome: 'pending',
          reason,
        })
        passTime(DAY)
        await runJobs()
        const reasonNow = async () =>
          (await records('payment-attempts', { booking: guest.id }))[0].pendingReason
        expect(await reasonNow()).toMatch(why)
        expect(await guest.mails('booking-alert')).toHaveLength(alerts)
        expect((await guest.booking()).attention ?? []).toEqual(
          Array(alerts).fill(expect.stringMatching(why)),
        )

        await shop.paypal.resolvePending(guest.paymentId, 'succeed')
        await shop.paypal.releaseWebhooks()
        expect(await guest.booking()).toMatchObject({ status: 'confirmed', needsAttention: false })
        expect(await reasonNow()).toBeNull()
      },
    )

    test('that PayPal forgets while its capture is pending still brings its money', async () => {
      const guest = await traveller(await newDeparture()).book('paypal', { outcome: 'pending' })
      await shop.paypal.expire(guest.paymentId)
      passTime(DAY)
      await runJobs()
      expect(await statusOf(guest)).toBe('processing')
      await shop.paypal.resolvePending(guest.paymentId, 'succeed')
      passTime(DAY)
      await runJobs()
      expect(await guest.ledger()).toEqual([CHARGE])
    })

    test('that was captured unheard and then forgotten is found by its webhook', async () => {
      const guest = traveller(await newDeparture())
      await guest.start('paypal')
      await shop.paypal.pay(guest.paymentId)
      await shop.paypal.setFaults({ loseNextAnswer: true })
      expect((await guest.capture()).status).toBe(503)
      await shop.paypal.expire(guest.paymentId)
      await shop.paypal.releaseWebhooks()
      expect(await guest.ledger()).toEqual([CHARGE])
    })
  })
}
