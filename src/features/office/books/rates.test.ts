import { expect, test } from 'vitest'
import { parseRate } from './rates'

test.each([
  ['2.95', 2.95],
  [' 2,95 ', 2.95],
  ['1.085', 1.085],
  ['1,0850', 1.085],
  ['0,861', 0.861],
  ['17600', 17_600],
])('the rate %j is read as %d', (typed, rate) => expect(parseRate(typed)).toBe(rate))

test.each(['17,600', '1,234.5', '-3', '1e3', '0x10', ''])('the rate %j is not read', (typed) =>
  expect(parseRate(typed)).toBeUndefined(),
)
