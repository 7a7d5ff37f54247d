import fc from 'fast-check'
import { expect, test } from 'vitest'
import { shuffledOrder, wrap } from './order'

test('a shuffle loses no picture and keeps the pinned one first', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1000), { minLength: 1, maxLength: 30 }), (draws) => {
      const order = shuffledOrder(draws.length, true, () => draws.pop() / 1001)
      expect(order[0]).toBe(0)
      expect(order.toSorted((a, b) => a - b)).toEqual([...order.keys()])
    }),
    { seed: 1 },
  )
})

test('an index wraps at both ends', () => expect([wrap(-2, 11), wrap(12, 11)]).toEqual([9, 1]))
