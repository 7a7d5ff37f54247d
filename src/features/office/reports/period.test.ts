import { expect, test } from 'vitest'
import { addDays } from '@/lib/base/day'
import { halvesOf, lastDays, periodBefore, toSeries } from './period'

test('the period before is as long, and ends the day before', () => {
  expect(lastDays(30, '2024-03-01')).toEqual({ from: '2024-02-01', to: '2024-03-01' })
  expect(periodBefore({ from: '2024-03-01', to: '2024-03-31' })).toEqual({
    from: '2024-01-30',
    to: '2024-02-29',
  })
  expect(periodBefore(lastDays(1, '2024-01-01'))).toEqual(lastDays(1, '2023-12-31'))
})

test('a day without records is a zero', () => {
  const series = toSeries(lastDays(3, '2024-03-01'), [{ day: '2024-02-29', value: 4 }])
  expect(series.map(({ from, value }) => [from, value])).toEqual([
    ['2024-02-28', 0],
    ['2024-02-29', 4],
    ['2024-03-01', 0],
  ])
})

test.each([
  [1, 1],
  [92, 92],
  [93, 14],
  [365, 53],
  [645, 47],
])('%i days make %i points, which hold each day once', (length, points) => {
  const period = lastDays(length, '2026-12-31')
  const days = Array.from({ length }, (_, index) => ({
    day: addDays(period.from, index),
    value: 1,
  }))
  const series = toSeries(period, days)
  expect(series).toHaveLength(points)
  let next = period.from
  for (const { from, to, value } of series) {
    expect([from, to]).toEqual([next, addDays(next, value - 1)])
    next = addDays(to, 1)
  }
  expect(next).toBe('2027-01-01')
})

test('the halves of a period have each of its days once', () => {
  expect(halvesOf({ from: '2027-02-27', to: '2027-03-01' })).toEqual([
    { from: '2027-02-27', to: '2027-02-27' },
    { from: '2027-02-28', to: '2027-03-01' },
  ])
  const day = { from: '2027-03-01', to: '2027-03-01' }
  expect(halvesOf(day)).toEqual([day])
})
