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

test('reads back whatever it prints', () => {
  fc.assert(
    fc.property(fc.nat(99_999_999), (cents) => parseEuros(formatEuros(cents)) === cents),
    { seed: 1 },
  )
})
