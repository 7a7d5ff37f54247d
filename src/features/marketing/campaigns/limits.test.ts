import { afterEach, expect, test } from 'vitest'
import { setClock } from '@/lib/base/clock'
import { limitsFor } from './limits'

const google = { timeZone: 'Pacific/Auckland', currency: 'EUR', tracksConversions: true }
const meta = { ...google, leastCapCents: 10_000 }
const budget = { dailyCents: 2000, totalCents: 50_000 }
const fresh = { spentCents: 0, peakCents: 0, hasRun: false }
const running = (spentCents: number, peakCents = 2000) => ({ spentCents, peakCents, hasRun: true })

// 2 March in Auckland, while it is still 1 March in UTC.
const NOON = new Date('2027-03-01T23:00Z')
const NIGHT = new Date('2027-03-01T12:00Z')

afterEach(() => setClock(undefined))

test.each([
  ['a new campaign', {}, fresh, { dailyCents: 2000, lastDay: '2027-03-13' }],
  ['half of it spent', {}, running(25_000), { dailyCents: 2000, lastDay: '2027-03-07' }],
  ['two days left', {}, running(42_000), { dailyCents: 2000, lastDay: '2027-03-03' }],
  ['less than two', {}, running(44_000), { dailyCents: 1000, lastDay: '2027-03-03' }],
  [
    'a high budget earlier today',
    {},
    running(0, 20_000),
    { dailyCents: 2000, lastDay: '2027-03-04' },
  ],
  ['less than today may cost', {}, running(46_500), undefined],
  ['a total of one day', { totalCents: 2000 }, fresh, { dailyCents: 500, lastDay: '2027-03-03' }],
  ['an earlier end', { endDate: '2027-03-05' }, fresh, { dailyCents: 2000, lastDay: '2027-03-05' }],
  ['an end that has passed', { endDate: '2027-03-01' }, fresh, undefined],
  [
    'a later start',
    { startDate: '2027-04-01' },
    fresh,
    { dailyCents: 2000, firstDay: '2027-04-01', lastDay: '2027-04-12' },
  ],
])('without a cap, %s', (_, changes, spending, limits) => {
  setClock(NOON)
  expect(limitsFor({ ...budget, ...changes }, spending, google)).toEqual(limits)
})

test('just after midnight, yesterday is not reported yet and counts at the maximum charge', () => {
  setClock(NIGHT)
  expect(limitsFor(budget, running(25_000), google)?.lastDay).toBe('2027-03-06')
  expect(limitsFor(budget, fresh, google)?.lastDay).toBe('2027-03-13')
})

test('a spend cap enforces the total, unless the smallest cap is above it', () => {
  setClock(NOON)
  expect(limitsFor(budget, running(49_000), meta)).toEqual({ dailyCents: 2000, capCents: 50_000 })
  expect(limitsFor({ ...budget, totalCents: 9999 }, fresh, meta)).toEqual({
    dailyCents: 2000,
    capCents: 10_000,
    lastDay: '2027-03-03',
  })
})

test('a currency without cents gets whole amounts', () => {
  setClock(NOON)
  const yen = { ...google, currency: 'JPY' }
  expect(limitsFor({ ...budget, totalCents: 2300 }, fresh, yen)?.dailyCents).toBe(500)
})
