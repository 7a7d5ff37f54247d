import { expect, test } from 'vitest'
import { fetchFees } from '@/features/sales/fees/fetch-fees'
import { modelOf } from '@/lib/db/model'
import { up as expectEarlierFees } from '@/migrations/2026-12-31-provider-fees'
import { clientFor } from '../../../support/provider-rig'
import {
  DAY,
  MINUTE,
  newDeparture,
  passTime,
  records,
  shop,
  traveller,
} from '../../../support/shop'

const book = async (provider?, verdict = {}) =>
  traveller(await newDeparture()).book(provider, { outcome: 'succeed', ...verdict })

/** Runs the job, and returns the kind and the fee of each entry in the ledger. */
async function feesNow() {
  await fetchFees(shop.payload)
  const known = await records('provider-fees')
  return (await records('payments')).map(({ id, kind }) => [
    kind,
    known.find((fee) => fee.id === id)?.amountCents,
  ])
}

export function fees() {
  // Of €300: 1.5% + €0.25 at Stripe, and 2.99% + €0.39 at PayPal.
  const OF_300 = [
    ['stripe', 475],
    ['paypal', 936],
  ] as const

  test.each(OF_300)('a late fee at %s changes neither entry nor debt', async (name, cents) => {
    const guest = await book(name, { feeIsLate: true })
    const before = [await records('payments'), await guest.booking()]
    expect(await feesNow()).toEqual([['charge', undefined]])

    await shop[name].postFee(guest.paymentId)
    passTime(MINUTE)
    expect(await feesNow()).toEqual([['charge', cents]])
    expect([await records('payments'), await guest.booking()]).toEqual(before)
    expect(await guest.statement()).toMatchObject({ paidCents: 30_000, dueCents: 70_000 })
  })

  test.each(OF_300)('an earlier payment at %s gets its fee with one read', async (name, cents) => {
    const guest = await book(name)
    await guest.transfer(1000)
    await shop[name].expire(guest.paymentId)
    await modelOf(shop.payload, 'provider-fees').collection.deleteMany({})
    await modelOf(shop.payload, 'payment-attempts').updateMany({}, { nextCheckAt: null })
    passTime(600 * DAY)

    const reads = await shop[name].reads()
    for (let run = 0; run < 2; run++) {
      await expectEarlierFees({ payload: shop.payload } as never)
      expect(await feesNow()).toEqual([
        ['charge', cents],
        ['charge', undefined],
      ])
      passTime(30 * DAY)
    }
    expect((await shop[name].reads()) - reads).toBe(1)
    expect(await records('provider-fees')).toHaveLength(1)
  })

  test('a refund gives no fee back, and a dispute that is won still costs its own', async () => {
    const guest = await book()
    const refund = await shop.stripe.refundInDashboard(guest.paymentId, 5000)
    await shop.stripe.failRefund(refund)
    await shop.stripe.closeDispute(await shop.stripe.openDispute(guest.paymentId), 'won')
    await shop.stripe.releaseWebhooks()
    expect(await feesNow()).toEqual([
      ['charge', 475],
      ['refund', 0],
      ['refund-failed', 0],
      ['dispute-opened', 0],
      ['dispute', 2000],
      ['dispute-reversed', 0],
    ])
  })

  test('a dispute is followed until it is closed, when PayPal charges for it', async () => {
    const guest = await book('paypal')
    const dispute = await shop.paypal.openDispute(guest.paymentId)
    await shop.paypal.releaseWebhooks()
    expect(await feesNow()).toContainEqual(['dispute-opened', 0])
    await shop.paypal.closeDispute(dispute, 'lost')
    passTime(DAY)
    expect(await feesNow()).toEqual([
      ['charge', 936],
      ['dispute-opened', 1400],
      ['dispute', 0],
    ])
  })

  test('a fee in the account’s other currency is kept, and counted in euros', async () => {
    // 4.75 × 0.8612 = 4.09, and 4.09 ÷ 0.8612 = 4.749.
    await book('stripe', { settlement: { currency: 'gbp', rate: 0.8612 } })
    await book('paypal', { settlement: { currency: 'gbp', rate: 0.8612 } })
    await fetchFees(shop.payload)
    expect(await records('provider-fees')).toMatchObject([
      { amountCents: 475, chargedAmount: 4.09, chargedCurrency: 'gbp' },
      { amountCents: 936 },
    ])
  })

  test('a payment that belongs to no booking gets its fee', async () => {
    const elsewhere = { attemptId: 'a print', amountCents: 10_000, description: 'A print' }
    await shop.stripe.pay((await clientFor(shop.stripe.settings).create(elsewhere)).id)
    await shop.stripe.releaseWebhooks()
    expect(await feesNow()).toEqual([['charge', 175]])
  })

  test('an outage only delays a fee', async () => {
    await book()
    await shop.stripe.setFaults({ down: true })
    expect(await feesNow()).toEqual([['charge', undefined]])
    await shop.stripe.setFaults({})
    passTime(5 * MINUTE)
    expect(await feesNow()).toEqual([['charge', 475]])
  })

  test('a fee that never comes takes 30 reads', async () => {
    await book('stripe', { feeIsLate: true })
    const reads = await shop.stripe.reads()
    for (let week = 0; week < 40; week++) {
      await fetchFees(shop.payload)
      passTime(7 * DAY)
    }
    expect((await shop.stripe.reads()) - reads).toBe(30)
  })
}
