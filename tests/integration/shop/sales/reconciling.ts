import { expect, test } from 'vitest'
import { reconcile } from '@/features/sales/payments/reconcile'
import { setClock } from '@/lib/base/clock'
import { DAY, newDeparture, passTime, records, shop, traveller } from '../../../support/shop'

/** Runs every check of the guest's payment that is due within `ms`, each at its own time. */
async function checkFor(guest, ms = Infinity) {
  for (;;) {
    const [{ nextCheckAt, startedAt }] = await records('payment-attempts', { booking: guest.id })
    if (!nextCheckAt || Date.parse(nextCheckAt) - Date.parse(startedAt) > ms) return
    setClock(new Date(nextCheckAt))
    await reconcile(shop.payload)
  }
}

export function reconciling() {
  test('a payment takes under 200 reads at Stripe, even one made late, refunded and disputed', async () => {
    const before = await shop.stripe.reads()
    const guest = traveller(await newDeparture())
    await guest.start()
    await checkFor(guest, 0.9 * DAY)
    await shop.stripe.pay(guest.paymentId)
    await shop.stripe.releaseWebhooks()

    // No webhook tells of these.
    await shop.stripe.refundInDashboard(guest.paymentId, 1000)
    await checkFor(guest, 500 * DAY)
    await shop.stripe.openDispute(guest.paymentId)
    await checkFor(guest)
    expect(await guest.ledger()).toEqual([
      ['charge', 30_000],
      ['refund', -1000],
      ['dispute-opened', 0],
      ['dispute', -29_000],
    ])
    expect((await shop.stripe.reads()) - before).toBeLessThan(200)
  })

  test('more than ten refunds of one payment are all found', async () => {
    const guest = await traveller(await newDeparture()).book()
    for (let made = 0; made < 11; made++) await shop.stripe.refundInDashboard(guest.paymentId, 100)
    passTime(DAY)
    await reconcile(shop.payload)
    expect((await guest.booking()).paidCents).toBe(28_900)
  })
}
