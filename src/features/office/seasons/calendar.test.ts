import { expect, test } from 'vitest'
import { monthsOf } from './calendar'

const trip = (startDate: string, endDate: string) => ({ departure: { startDate, endDate } })

test('a trip shows in each month that it touches, cut at the month’s ends', () => {
  const months = monthsOf(2028, [
    trip('2027-12-30', '2028-01-02'),
    trip('2028-02-27', '2028-03-01'),
    trip('2028-04-30', '2028-04-30'),
  ])
  expect(months.slice(0, 5).map(({ rows }) => rows.map(({ from, to }) => [from, to]))).toEqual([
    [[1, 2]],
    [[27, 29]],
    [[1, 1]],
    [[30, 30]],
    [],
  ])
  expect(months.flatMap(({ days }) => days)).toHaveLength(366)
})
