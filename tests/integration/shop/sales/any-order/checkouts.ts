import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  DAY,
  freshStart,
  HOUR,
  MINUTE,
  newDeparture,
  passTime,
  runJobs,
} from '../../../../support/shop'
import { checkoutMoves, PROVIDERS } from './checkout-moves'
import { checkBooks, checkSeats } from './seats-and-books'

const CAPACITY = 4

const oftener = [
  'hold',
  'hold',
  'hold',
  'pay',
  'pay',
  'pay',
  'pay',
  'expire',
  'expire',
  'join',
  'join',
  'offer',
  'offer',
  'refund',
]

const step = fc.record({
  move: fc.constantFrom(...Object.keys(checkoutMoves), ...oftener),
  which: fc.constantFrom(0, 0, 1, 2),
  size: fc.integer({ min: 1, max: 3 }),
  provider: fc.constantFrom(...PROVIDERS),
  outcome: fc.constantFrom('succeed', 'succeed', 'succeed', 'decline', 'pending'),
  returns: fc.constantFrom(true, true, false),
  wait: fc.constantFrom(20 * MINUTE, HOUR, HOUR, 2 * DAY),
})

export function checkoutsInAnyOrder() {
  test(
    'seats never exceed the capacity, and the ledger equals the providers’ books',
    { timeout: 240_000 },
    async () => {
      const seen = new Set<string>()
      const steps = fc.array(fc.noBias(step), { minLength: 25, maxLength: 35 })
      const property = fc.asyncProperty(steps, async (steps) => {
        await freshStart()
        const world = {
          departure: await newDeparture({ capacity: CAPACITY }),
          guests: [],
          payments: [],
        }
        for (const step of steps) {
          const reply = await checkoutMoves[step.move](world, step)
          expect(reply?.status ?? 200).toBeLessThan(500)
          await checkSeats(world.departure)
        }
        // What no webhook has told us by now is left to reconciliation.
        passTime(DAY + HOUR)
        await runJobs()
        await checkSeats(world.departure)
        await checkBooks(world.departure, seen)
      })
      await fc.assert(property, { seed: 20261225, numRuns: 12, endOnFailure: true })
      expect([...seen]).toEqual(
        expect.arrayContaining(['applied', 'late', 'refund', 'dispute', 'accepted']),
      )
    },
  )
}
