import { expect, test } from 'vitest'
import { dueCents, goodwillCents, netPaidCents } from './rules'

const entry = (amountCents: number, adjustmentCents = 0, currency = 'eur') => ({
  amountCents,
  adjustmentCents,
  currency,
})

test('a goodwill refund creates no debt, and a dispute does', () => {
  expect(dueCents(1000, [entry(300), entry(-100, -100)])).toBe(700)
  expect(dueCents(1000, [entry(300), entry(-100)])).toBe(800)
})

test('an entry in another currency does not count as paid', () => {
  expect(netPaidCents([entry(300), entry(300, 0, 'usd')])).toBe(300)
})

test.each([
  [300, 100],
  [1000, 100],
  [1040, 60],
  [1200, 0],
])('with %i paid of 1000, a refund of 100 lowers the price by %i', (paid, goodwill) => {
  expect(goodwillCents(100, 1000, [entry(paid)])).toBe(goodwill)
})
