import { expect, test } from 'vitest'
import { cancellationRows } from './wording'

const lines = (refundTiers) =>
  cancellationRows({ refundTiers }).map(({ notice, refund }) => `${notice}: ${refund}`)

test('a scale is worded from the longest notice down, whatever order it was typed in', () => {
  expect(
    lines([
      { minDays: 30, refundPercent: 25 },
      { minDays: 91, refundPercent: 90 },
      { minDays: 60, refundPercent: 50 },
    ]),
  ).toEqual([
    'More than 90 days: Full refund minus a 10% fee',
    '60 to 90 days: 50% refund',
    '30 to 59 days: 25% refund',
    'Under 30 days: No refund',
  ])
})

test('a fixed fee is named', () => {
  expect(
    lines([
      { minDays: 14, refundPercent: 100, feeCents: 5000 },
      { minDays: 7, refundPercent: 50 },
    ]),
  ).toEqual([
    '14 or more days: Full refund minus fees of €50',
    '7 to 13 days: 50% refund',
    'Under 7 days: No refund',
  ])
})

test('a policy without tiers refunds nothing', () =>
  expect(lines([])).toEqual(['At any time: No refund']))
