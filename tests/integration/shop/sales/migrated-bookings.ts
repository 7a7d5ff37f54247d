import fc from 'fast-check'
import { Types } from 'mongoose'
import { expect, test } from 'vitest'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { modelOf } from '@/lib/db/model'
import { up as addLines } from '@/migrations/2026-12-31-booking-lines'
import { unique } from '../../../support/api'
import { datedDeparture, goTo } from '../../../support/journey'
import { asOwner, dayIn, newRequest, shop, traveller } from '../../../support/shop'
import { expectToAddUp } from '../../../support/statement'

const raw = (slug) => modelOf(shop.payload, slug).collection

const often = (...cents: number[]) => fc.constantFrom(0, 0, ...cents)

const oldBookings = fc.record({
  status: fc.constantFrom('confirmed', 'confirmed', 'confirmed', 'cancelled', 'held', 'expired'),
  groupSize: fc.integer({ min: 1, max: 3 }),
  singleRooms: fc.integer({ min: 0, max: 1 }),
  singleSupplementCents: fc.constantFrom(null, 20_001),
  priceCents: fc.constantFrom(500, 100_000, 290_001),
  feeShare: fc.constantFrom(0.3, 0.3, 1),
  balanceInDays: fc.constantFrom(60, 60, 0, -10),
  rows: fc.integer({ min: 0, max: 4 }),
  chargedCents: often(30_000, 100_000, 300_000),
  goodwillCents: often(10_000),
  disputedCents: often(30_000),
  keptCents: often(3000, -2000),
  proposedRefundCents: often(27_000),
  owedCents: often(5000),
  promisedGoodwillCents: often(7000),
  refundedAheadCents: often(4000),
})

const PLAIN = {
  ...{
    groupSize: 1,
    singleRooms: 0,
    rows: 1,
    priceCents: 100_000,
    feeShare: 0.3,
    balanceInDays: 60,
  },
  ...{ goodwillCents: 0, proposedRefundCents: 0, promisedGoodwillCents: 0, refundedAheadCents: 0 },
}

/** The totals as version 0.1.0 worked them out on each save. */
function oldTotals(old) {
  const paidCents = old.chargedCents - old.goodwillCents - old.disputedCents
  const returningCents = old.proposedRefundCents + old.owedCents + old.promisedGoodwillCents
  const owed = old.priceCents - old.goodwillCents + old.keptCents - old.refundedAheadCents
  const due = owed - paidCents + returningCents
  const owes = old.status !== 'cancelled' && old.status !== 'expired'
  const dueCents = owes ? Math.max(due - old.promisedGoodwillCents, Math.min(0, due)) : 0
  return { priceCents: old.priceCents, paidCents, returningCents, dueCents }
}

/** Stores a booking in the shape that it had before lines, with its ledger and its refunds. */
async function storeOld(template, old) {
  const { lines, schedule, nextDueDate, priceRevision, choices, ...fields } = template
  const booking = new Types.ObjectId()
  const { status, groupSize, singleRooms, singleSupplementCents } = old
  const { keptCents, proposedRefundCents, refundedAheadCents } = old
  await raw('bookings').insertOne({
    ...fields,
    ...{ status, groupSize, singleRooms, singleSupplementCents },
    ...{ keptCents, proposedRefundCents, refundedAheadCents },
    ...oldTotals(old),
    _id: booking,
    reference: unique('old'),
    checkoutKey: unique('key'),
    firstPaymentCents: Math.round(old.priceCents * old.feeShare),
    confirmedAt: status === 'confirmed' ? new Date() : null,
    balanceDueDate: dayIn(old.balanceInDays),
    createdAt: new Date(dayIn(0)),
    travellers: Array.from({ length: old.rows }, () => ({ id: 'same' })),
  })
  const shared = { booking, mode: fields.mode, currency: 'eur', provider: 'stripe' }
  for (const [kind, amountCents, adjustmentCents] of [
    ['charge', old.chargedCents, 0],
    ['refund', -old.goodwillCents, -old.goodwillCents],
    ['dispute', -old.disputedCents, 0],
  ].filter(([, cents]) => cents)) {
    const entry = { kind, amountCents, adjustmentCents, paidAt: new Date() }
    await raw('payments').insertOne({ ...shared, ...entry, providerId: unique('old') })
  }
  for (const [amountCents, lowersPrice] of [
    [old.owedCents, false],
    [old.promisedGoodwillCents, true],
  ].filter(([cents]) => cents)) {
    const refund = { amountCents, lowersPrice, status: 'owed', reason: 'Old', requestKey: 'old' }
    await raw('refunds').insertOne({ booking, mode: fields.mode, ...refund })
  }
  return Object.assign(traveller(''), { id: String(booking), old })
}

async function migrated(olds) {
  goTo(120)
  const guest = traveller(await datedDeparture({ capacity: 500 }))
  await guest.hold()
  const template = await raw('bookings').findOne({ _id: new Types.ObjectId(guest.id) })
  const guests = await Promise.all(olds.map((old) => storeOld(template, old)))
  for (let run = 0; run < 2; run++) await addLines({ payload: shop.payload } as never)
  return guests
}

export function migratedBookings() {
  test('old bookings in odd states keep their amounts, also after the next save', async () => {
    for (const guest of await migrated(fc.sample(oldBookings, { seed: 20261231, numRuns: 80 }))) {
      const { priceCents, paidCents, dueCents } = oldTotals(guest.old)
      const { groupSize, singleRooms, status } = guest.old
      const kept = { priceCents, paidCents, dueCents, groupSize, singleRooms }
      const which = JSON.stringify(guest.old)
      const before = await guest.statement()
      expectToAddUp(before, status)
      expect(before, which).toMatchObject({ paidCents, dueCents })
      expect(new Set(before.travellers.map(({ id }) => id)).size, which).toBe(groupSize)
      expect(await guest.booking(), which).toMatchObject(kept)

      const req = await newRequest()
      const saved = await withBooking(req, guest.id, (booking) => saveBooking(req, booking))
      expect(saved, which).toMatchObject(kept)
      const after = await guest.statement()
      expectToAddUp(after, status)
      if (status !== 'expired')
        expect(after, which).toEqual({ ...before, revision: after.revision })
      // Otherwise a payment that is open during the upgrade would confirm nothing.
      if (status === 'held') expect(saved.priceRevision, which).toBe(1)
    }
  })

  test('a cancelled one whose refund a dispute overtook comes to nothing once that is dropped', async () => {
    const money = { chargedCents: 30_000, disputedCents: 30_000, owedCents: 27_000 }
    const [guest] = await migrated([{ ...PLAIN, ...money, status: 'cancelled', keptCents: 3000 }])
    await asOwner('POST', `/refunds/${(await guest.refunds())[0].id}/drop`, {})
    expect(await guest.statement()).toMatchObject({ totalCents: 0, dueCents: 0 })
  })
}
