import { expect, test } from 'vitest'
import { isIban } from './iban'

test.each(['DE89370400440532013000', ' it60 x054 2811 1010 0000 0123 456 ', 'NO9386011117947'])(
  '%s is an IBAN',
  (typed) => {
    expect(isIban(typed)).toBe(true)
  },
)

test.each(['', 'DE89370400440532013001', 'DE89370400440532010300', 'DE89', 'DE89-3704-0044'])(
  '"%s" is not',
  (typed) => {
    expect(isIban(typed)).toBe(false)
  },
)
