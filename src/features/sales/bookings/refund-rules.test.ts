import { afterEach, describe, expect, test } from 'vitest'
import { figuresOf } from '@/features/sales/statement/lines'
import { addDays } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import { quoteFor } from './quote'
import { refundCents, requestedRefundCents, wholeStake } from './refund-rules'
import { travellerStake } from './traveller-share'

const group = {
  refundBasis: 'paid',
  refundTiers: [
    { minDays: 91, refundPercent: 90 },
    { minDays: 60, refundPercent: 50 },
    { minDays: 30, refundPercent: 25 },
  ],
}
const tailored = {
  refundBasis: 'paid',
  refundTiers: [
    { minDays: 7, refundPercent: 50 },
    { minDays: 14, refundPercent: 100, feeCents: 5000 },
  ],
}
const paidInFull = { priceCents: 100_000, paidCents: 100_000 }
// Europe's and America's clocks change between the first boundary and this day.
const START = '2027-11-12'

const serverZone = process.env.TZ
afterEach(() => {
  if (serverZone) process.env.TZ = serverZone
  else delete process.env.TZ
})

describe.each([
  ['UTC', 0],
  ['Pacific/Kiritimati', -840],
  ['America/Los_Angeles', 480],
  ['Asia/Kathmandu', -345],
])('on a server in %s', (zone, offset) => {
  test.each([
    [group, 91, 90_000, 50_000],
    [group, 60, 50_000, 25_000],
    [group, 30, 25_000, 0],
    [tailored, 14, 95_000, 50_000],
    [tailored, 7, 50_000, 0],
  ])('tier %# ends at midnight where the tour is', (policy, days, onTheDay, dayAfter) => {
    process.env.TZ = zone
    expect(new Date('2027-01-01').getTimezoneOffset()).toBe(offset)
    const midnight = Date.parse(`${addDays(START, 1 - days)}T00:00+04:00`)
    const at = (ms) => refundCents(policy, paidInFull, dayIn('Asia/Tbilisi', new Date(ms)), START)
    expect([at(midnight - 1), at(midnight)]).toEqual([onTheDay, dayAfter])
  })
})

test.each([
  ['paid', 43_500, 91, 39_150],
  ['price', 43_500, 91, 29_000],
  ['price', 43_500, 60, 0],
  ['price', 145_000, 60, 72_500],
  ['paid', 150_000, 10, 5000],
])(
  'by the %s, %i cents paid and %i days of notice give %i back',
  (refundBasis, paidCents, days, refund) => {
    expect(
      refundCents(
        { ...group, refundBasis },
        { priceCents: 145_000, paidCents },
        addDays(START, -days),
        START,
      ),
    ).toBe(refund)
  },
)

test('a fee never makes a refund negative', () => {
  expect(refundCents(tailored, { priceCents: 10_000, paidCents: 3000 }, '2027-01-01', START)).toBe(
    0,
  )
})

const terms = {
  seatPriceCents: 145_000,
  seatFeeCents: 43_500,
  singleSupplementCents: 20_000,
  balanceDueDate: START,
}
const quote = quoteFor(terms, { travellers: ['ana', 'ben'], singleRooms: 1 }, '2027-01-01')
const party = { status: 'confirmed', ...quote, ...figuresOf(quote) }

test('payments count towards seats before single rooms', () => {
  const feeOnly = { ...party, paidCents: 87_000, dueCents: 223_000 }
  const inFull = { ...party, paidCents: 310_000, dueCents: 0 }
  expect(travellerStake(feeOnly, 'ana')).toEqual({ priceCents: 165_000, paidCents: 43_500 })
  expect(travellerStake(inFull, 'ana')).toEqual({ priceCents: 165_000, paidCents: 165_000 })
  expect(travellerStake(inFull, 'ben')).toEqual({ priceCents: 145_000, paidCents: 145_000 })
})

test('money kept or being refunded from an earlier cancellation is not counted again', () => {
  const rest = {
    status: 'confirmed',
    priceCents: 145_000,
    paidCents: 87_000,
    keptCents: 4350,
    returningCents: 39_150,
    dueCents: 101_500,
  }
  expect(wholeStake(rest)).toEqual({ priceCents: 145_000, paidCents: 43_500 })
})

test('money paid after a request to cancel is refunded in full', () => {
  expect(
    requestedRefundCents(
      { refundCents: 39_150, paidCents: 43_500 },
      { priceCents: 145_000, paidCents: 145_000 },
    ),
  ).toBe(140_650)
})
