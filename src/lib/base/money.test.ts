import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatEuros, parseEuros } from './money'

test.each([
  ['1450', 145_000],
  ['1,450', 145_000],
  ['1.450', 145_000],
  ['€ 1 450,5', 145_050],
  ['1.450,50', 145_050],
  ['19.99 EUR', 1999],
])('reads %s', (text, cents) => expect(parseEuros(text)).toBe(cents))

test.each(['', 'free', '-5', '1,450,50', '0.005', '1450.505', '1e3'])('refuses %j', (text) =>
  expect(parseEuros(text)).toBeUndefined(),
)

test('parseEuros reads back whatever formatEuros prints', () => {
  fc.assert(
    fc.property(fc.nat(99_999_999), (cents) => {
      expect(parseEuros(formatEuros(cents))).toBe(cents)
    }),
    { seed: 1 },
  )
})

test.each([
  [0, '€0'],
  [5, '€0.05'],
  [99_900, '€999'],
  [-100_010, '−€1,000.10'],
  [123_456_789_000, '€1,234,567,890'],
])('%d cents are formatted as %s', (cents, text) => expect(formatEuros(cents)).toBe(text))
