import { expect, test } from 'vitest'
import { costInEuros, costOfSeatCents } from './cost-rules'
import { breakEven, heldCents, revenueCents, shareOfSpend } from './margin-rules'

test.each([
  [-140_000, 30_000, 2],
  [-140_001, 30_000, 3],
  [-1, 30_000, 1],
  [0, 30_000, 0],
  [5000, 120_000, 0],
  [-1, 100_000, null],
  [-1, 120_000, null],
])('a margin of %i, with seats of 100000 that cost %i, needs %s more', (margin, cost, seats) => {
  expect(breakEven(margin, 100_000, cost).seatsNeeded).toBe(seats)
})

test('a cost for each traveller is converted once, as the supplier bills it', () => {
  const cost = { per: 'traveller', currency: 'MDL', plannedCents: 100_000, rate: 19.3 } as const
  // 7,000 ÷ 19.3 = 362.694, where seven times 51.81 would be 362.67.
  expect(costInEuros(cost, { travellers: 7, isCancelled: false }).countedCents).toBe(36_269)
  expect(costOfSeatCents([cost, { ...cost, per: 'departure' }])).toBe(5181)
})

test('an actual cost of nothing replaces the plan', () => {
  const cost = { per: 'departure', currency: 'EUR', plannedCents: 5000, actualCents: 0 } as const
  expect(costInEuros(cost, { travellers: 1, isCancelled: false }).countedCents).toBe(0)
})

test('money that waits to be refunded is held, and is no revenue', () => {
  const booking = { status: 'cancelled', paidCents: 300, returningCents: 270, dueCents: 0 } as const
  expect([revenueCents(booking, false), heldCents(booking)]).toEqual([30, 270])
})

test('a part payment of an unconfirmed booking is held, and is no revenue', () => {
  const booking = { status: 'awaiting-transfer', paidCents: 100, dueCents: 900 } as const
  expect([revenueCents(booking, false), heldCents(booking)]).toEqual([0, 100])
})

test('a campaign’s spend is shared to the cent, in whatever order its sales come', () => {
  const sales = ['c', 'a', 'b'].map((departure) => ({ departure, seats: 1 }))
  expect(shareOfSpend(100, sales)).toMatchObject([
    { departure: 'a', amountCents: 33 },
    { departure: 'b', amountCents: 34 },
    { departure: 'c', amountCents: 33 },
  ])
})
