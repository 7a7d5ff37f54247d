import { expect, onTestFinished, test, vi } from 'vitest'
import { askProviders } from '@/features/office/after-restore/ask-providers'
import { listLostBookings } from '@/features/office/after-restore/lost-bookings'
import { prepareAfterRestore } from '@/features/office/after-restore/prepare'
import { deleteExpired } from '@/features/office/retention/delete-expired'
import { DEFAULT_MONTHS } from '@/features/office/retention/rules'
import { modelOf } from '@/lib/db/model'
import { paymentProvider, ProviderError } from '@/providers/payments'
import { onToday } from '../../../support/journey'
import { backUp, confirm, database, liftHold, review, start } from '../../../support/restoring'
import {
  asOwner,
  availability,
  DAY,
  newDeparture,
  newRequest,
  passTime,
  records,
  runAllJobs,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'

const PROVIDERS = ['stripe', 'paypal'] as const

/** Two travellers who have paid €435 each. */
async function pair(provider: 'stripe' | 'paypal' = 'stripe') {
  const departure = await newDeparture({ priceCents: 145_000 })
  const guest = await traveller(departure, { groupSize: 2 }).book(provider)
  const refunded = async () => (await shop[provider].books())[guest.paymentId].refundedCents
  return Object.assign(guest, { departure, refunded })
}

/** As on a new machine, where only the providers know anything. */
const forgetReplacedData = () => database().collection('replaced-data').deleteMany({})

export function money() {
  test('a refund of €391.50 that was approved after the backup is never paid twice', async () => {
    const guests = [await pair('stripe'), await pair('paypal')]
    for (const guest of guests) await guest.drop(1)
    const { restore } = await backUp()
    for (const guest of guests) await guest.act('approve-refund')
    await runJobs()
    const { paidCents, dueCents, keptCents } = await guests[0].booking()

    await restore()
    for (const guest of guests) {
      expect(await onToday(guest.id)).toEqual([])
      expect(await guest.ledger()).toEqual([
        ['charge', 87_000],
        ['refund', -39_150],
      ])
      expect(await guest.booking()).toMatchObject({ paidCents, dueCents, keptCents })
      await guest.act('approve-refund')
    }
    expect((await review()).found.map(({ amountCents }) => amountCents)).toEqual([-39_150, -39_150])
    await liftHold()
    await runJobs()
    for (const guest of guests) expect(await guest.refunded()).toBe(39_150)
  })

  test('a refund settles what it answers, whatever the archive knew of it', async () => {
    const [lower, unforeseen, dashboard, waiting, cancelled, disputed] = [
      ...[await pair(), await pair(), await pair()],
      ...[await pair(), await pair(), await pair('paypal')],
    ]
    for (const guest of [lower, dashboard]) await guest.drop(1)
    await waiting.refund(5000)
    const choices = { [cancelled.id]: 'refund' }
    await asOwner('POST', `/departures/${cancelled.departure}/cancel`, { choices })
    const { restore } = await backUp()
    await lower.act('approve-refund', { refundCents: 30_000, reason: 'Agreed' })
    await unforeseen.drop(1, { approve: true })
    await shop.stripe.refundInDashboard(dashboard.paymentId, 39_150)
    await shop.paypal.openDispute(disputed.paymentId)
    await runAllJobs()
    const { paidCents, dueCents, keptCents } = await unforeseen.booking()

    await restore()
    await runAllJobs()
    expect(await lower.booking()).toMatchObject({ proposedRefundCents: 9150, needsAttention: true })
    expect(await dashboard.booking()).toMatchObject({ proposedRefundCents: null, dueCents })
    expect((await disputed.ledger()).at(-1)).toEqual(['dispute', -87_000])
    expect((await unforeseen.booking()).attention).toEqual([
      expect.stringContaining('changed to 1 traveller'),
      expect.stringContaining('€391.50'),
    ])
    await unforeseen.drop(1, { approve: true })
    expect(await unforeseen.booking()).toMatchObject({ paidCents, dueCents, keptCents })
    expect(await cancelled.booking()).toMatchObject({ status: 'cancelled', returningCents: 0 })
    await liftHold()
    await runJobs()
    const refunded = [lower, unforeseen, dashboard, waiting, cancelled].map((it) => it.refunded())
    expect(await Promise.all(refunded)).toEqual([30_000, 39_150, 39_150, 5000, 87_000])
  })

  test('while a provider is down nothing is refunded, the hold stays, and the site keeps asking', async () => {
    const [guest, other, dropped] = [await pair(), await pair('paypal'), await pair('paypal')]
    await guest.drop(1)
    const { restore } = await backUp()
    await guest.act('approve-refund')
    await runJobs()
    await shop.stripe.setFaults({ down: true })

    await restore()
    expect((await review()).providers.asked).toMatchObject([
      { label: 'Stripe', error: expect.stringContaining('down') },
      { label: 'PayPal', done: true },
    ])
    await guest.act('approve-refund')
    expect((await other.refund(1000)).json.message).toContain('once the check')
    expect(await confirm()).toMatchObject({ status: 409, text: expect.stringContaining('Stripe') })

    await shop.stripe.setFaults({})
    await askProviders(shop.payload)
    const { shown } = await review()
    await dropped.refund(2000)
    expect((await confirm({ shown, letters: 'drop' })).status).toBe(409)
    await asOwner('POST', `/refunds/${(await dropped.refunds())[0].id}/drop`, {})

    // A second payment for a paid booking would go back by itself.
    const twice = traveller(await newDeparture())
    await twice.start()
    await twice.transfer(30_000)
    await shop.stripe.setWebhooks('hold')
    await shop.stripe.pay(twice.paymentId)
    await shop.stripe.releaseWebhooks()
    await runJobs()
    expect(await twice.refunds()).toMatchObject([{ automatic: true, status: 'requested' }])
    expect(await other.refunded()).toBe(0)

    const decision = { shown: (await review()).shown, letters: 'drop' }
    const clicks = await Promise.all([confirm(decision), confirm(decision)])
    expect(clicks.map(({ status }) => status).sort()).toEqual([200, 409])
    await runJobs()
    expect(await twice.refunds()).toMatchObject([{ status: 'done' }])
    expect(await Promise.all([guest, other, dropped].map((it) => it.refunded()))).toEqual([
      39_150, 1000, 0,
    ])
  })

  test('a provider that refuses to list its payments is shown, and does not keep the hold on', async () => {
    const refusal = new ProviderError('refused', 'The start time is too early.')
    const spy = vi.spyOn(paymentProvider('paypal'), 'paymentsSince').mockRejectedValue(refusal)
    onTestFinished(() => spy.mockRestore())
    await (await backUp()).restore()
    expect((await review()).providers.asked[1].listRefused).toBe(refusal.message)
    await liftHold()
  })

  test.each(PROVIDERS)(
    '%s: payments since the backup reach the ledger and keep their seats',
    async (name) => {
      const departure = await newDeparture()
      const balance = await traveller(departure).book(name)
      const closing = await newDeparture()
      const paying = traveller(closing)
      await paying.start(name)
      await asOwner('PATCH', `/departures/${closing}`, { fullyBooked: true })
      const { load } = await backUp()
      await balance.payByLink(name)
      await shop[name].pay(paying.paymentId)
      const missing = await traveller(departure, { groupSize: 3 }).book(name)
      const { reference } = await missing.booking()
      if (name === 'paypal') await shop.paypal.expire(paying.paymentId)

      await load()
      await forgetReplacedData()
      // Its hold has run out by the time of the restore.
      await database()
        .collection('seat-maps')
        .updateOne({ _id: closing }, { $set: { claims: [] } })
      await prepareAfterRestore(shop.payload)
      expect((await availability(departure)).seatsLeft).toBe(4)
      await start()
      expect(await balance.booking()).toMatchObject({ paidCents: 100_000, dueCents: 0 })
      expect(await paying.booking()).toMatchObject({ status: 'confirmed', paidCents: 30_000 })
      expect(await paying.mails('booking-confirmation')).toMatchObject([{ status: 'restored' }])
      expect((await review()).found.map(({ amountCents }) => amountCents).sort()).toEqual([
        30_000, 70_000, 90_000,
      ])
      expect(await listLostBookings(await newRequest())).toMatchObject([
        {
          ...{ _id: reference, seats: 3, name: 'Sam Simulated', departure: { id: departure } },
          payments: [{ paymentId: missing.paymentId, amountCents: 90_000 }],
        },
      ])

      await liftHold()
      const entry = { departureId: departure, name: 'Nino', email: missing.email, groupSize: 3 }
      const enter = () => asOwner('POST', `/after-restore/bookings/${reference}/enter`, entry)
      const clicks = await Promise.all([enter(), enter()])
      expect(clicks.map(({ status }) => status).sort()).toEqual([200, 409])
      missing.id = (await records('bookings', { reference }))[0].id
      await runJobs()
      expect(await missing.booking()).toMatchObject({ status: 'confirmed', paidCents: 90_000 })
      expect(await missing.mails('booking-confirmation')).toMatchObject([{ status: 'queued' }])
      expect((await availability(departure)).seatsLeft).toBe(4)
      await missing.refund(1000)
      await runJobs()
      expect((await missing.ledger()).at(-1)).toEqual(['refund', -1000])
    },
  )

  test('what staff did since the backup is marked on the booking, and not done again', async () => {
    const departure = await newDeparture()
    const [awaited, repaid] = [traveller(departure), traveller(departure)]
    for (const guest of [awaited, repaid]) await guest.hold()
    await repaid.transfer(30_000)
    await repaid.refund(5000)
    const [cancelled, moved, untouched] = [await pair(), await pair(), await pair()]
    await untouched.transfer(1000)
    const { restore } = await backUp()
    await awaited.transfer(30_000)
    await asOwner('POST', `/refunds/${(await repaid.refunds())[0].id}/paid-by-hand`, {})
    await cancelled.act('cancel', { refundCents: 0, reason: 'Waived' })
    await moved.act('move', { departureId: departure, keepPrice: true })
    await untouched.act('revoke-link')

    await restore()
    for (const [guest, note] of [
      [awaited, /Payment of €300 \(Bank transfer/],
      [repaid, /Refund of €50 .* do not pay it a second time/],
      [cancelled, /Cancel it again/],
      [moved, /changed to 2 travellers on Test tour/],
    ] as const) {
      const { reference, needsAttention, attention } = await guest.booking()
      expect([needsAttention, attention]).toEqual([true, [expect.stringMatching(note)]])
      expect((await review()).carried).toContain(`Booking ${reference}: ${attention[0]}`)
    }
    expect(await awaited.ledger()).toEqual([])
    expect((await untouched.booking()).needsAttention).toBeFalsy()
    await liftHold()
  })

  test('a hold that was paid by transfer since the backup keeps its seats past its time', async () => {
    const departure = await newDeparture({ capacity: 1 })
    const guest = traveller(departure)
    await guest.hold()
    const { restore } = await backUp()
    await guest.transfer(30_000)
    passTime(10 * DAY)

    await restore()
    await runJobs()
    expect(await availability(departure)).toMatchObject({ seatsLeft: 0 })
    await guest.transfer(30_000)
    expect((await guest.booking()).status).toBe('confirmed')
    await liftHold()
  })

  test('retention waits until the hold is lifted', async () => {
    const updatedAt = new Date('2019-05-10')
    const inquiries = modelOf(shop.payload, 'inquiries').collection
    await asOwner(
      'POST',
      '/retention',
      (await asOwner('POST', '/retention/preview', { months: DEFAULT_MONTHS })).json,
    )
    const { insertedId: _id } = await inquiries.insertOne({ createdAt: updatedAt, updatedAt })
    await (await backUp()).restore()
    await deleteExpired(shop.payload)
    expect(await inquiries.countDocuments({ _id })).toBe(1)
    await liftHold()
    await deleteExpired(shop.payload)
    expect(await inquiries.countDocuments({ _id })).toBe(0)
  })

  test('a booking paid by transfer is known from the replaced data, and its seats can be let go', async () => {
    const departure = await newDeparture()
    const { load } = await backUp()
    const [guest, refunded] = [traveller(departure, { groupSize: 2 }), traveller(departure)]
    await guest.hold()
    await guest.transfer(60_000)
    await (await refunded.book()).act('cancel', { refundCents: 30_000, reason: 'Ill' })
    await runJobs()
    const { reference } = await guest.booking()

    await load()
    await start()
    expect(await listLostBookings(await newRequest())).toMatchObject([
      { _id: reference, email: guest.email, payments: [], wantsSeats: true },
      { payments: [{ returnedCents: 30_000 }], wantsSeats: false },
    ])
    expect((await availability(departure)).seatsLeft).toBe(6)
    await asOwner('POST', `/after-restore/bookings/${reference}/dismiss`, {})
    expect((await availability(departure)).seatsLeft).toBe(8)
    await liftHold()
  })
}
