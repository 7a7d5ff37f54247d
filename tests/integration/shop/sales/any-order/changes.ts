import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'
import { DAY, HOUR, passTime, shop } from '../../../../support/shop'
import { checkBooking, checkSupplies } from './booking-checks'
import { changeMoves } from './change-moves'
import { checkBooks, checkSeats } from './seats-and-books'
import { catchUp, travellerMoves } from './traveller-moves'
import { newWorld } from './world'

const SEED = process.env.ANY_ORDER_SEED ?? '1'
const RUNS = 5
/** Some seeds need more runs before every move has succeeded. */
const MOST_RUNS = 15

const moves = { ...travellerMoves, ...changeMoves }
const START = ['checkout', 'checkout', 'enter']
const OFTENER = [
  ...['checkout', 'wait', 'wait', 'jobs', 'recordPayment', 'recordPayment', 'addOwnExtra'],
  ...['dropTraveller', 'dropTraveller', 'discount', 'goodwill', 'goodwill', 'approveRefund'],
]

const shuffled = (list: string[], { between }) =>
  list
    .map((name) => ({ name, place: between(0, 1) }))
    .sort((a, b) => a.place - b.place)
    .map(({ name }) => name)

async function checkAll(world, seen: Set<string>) {
  const where = { departure: { in: world.departures } }
  const query = { collection: 'bookings', where, depth: 0, pagination: false, sort: 'id' } as const
  const earlier = world.bookings
  world.bookings = (await shop.payload.find(query)).docs
  for (const booking of world.bookings) {
    const before = earlier.find(({ id }) => id === booking.id)
    if (!isDeepStrictEqual(before, booking))
      await checkBooking(booking, before, world.takenBack.has(booking.id))
    if (!before && booking.schedule.length > 2) seen.add('instalments')
    if (!before) for (const { kind } of booking.lines) seen.add(`checkout with ${kind}`)
  }
  checkSupplies(world)
  await Promise.all(world.departures.map(checkSeats))
}

const checkAllBooks = ({ departures }) =>
  Promise.all(departures.map((departure) => checkBooks(departure, new Set())))

async function run(seed: string, seen: Set<string>) {
  const world = await newWorld(seed)
  const steps: string[] = []
  // A move that finds nothing to act on is tried again at the end.
  const names = [...START, ...shuffled([...Object.keys(moves), ...OFTENER], world.random)]
  const planned = names.length
  try {
    for (const [index, name] of names.entries()) {
      steps.push(name)
      const reply = await moves[name](world)
      if (reply?.status < 300) seen.add(name)
      else if (index < planned) names.push(name)
      if (reply?.status >= 300) steps.push(`(${reply.status})`)
      if (!reply) continue
      expect(reply.status, reply.text).toBeLessThan(500)
      await checkAll(world, seen)
      if (name === 'jobs') await checkAllBooks(world)
    }
    passTime(DAY + HOUR)
    await catchUp()
    await checkAll(world, seen)
    await checkAllBooks(world)
  } catch (error) {
    error.message += `\nIn run ${seed}, after: ${steps.join(' ')}`
    throw error
  }
}

export function changesInAnyOrder() {
  test(
    'statements add up, previews come true, and nothing is oversold or missing from the ledger',
    { timeout: 600_000 },
    async () => {
      const seen = new Set<string>()
      const orders = ['instalments', 'checkout with extra', 'checkout with discount']
      const missed = () => [...Object.keys(moves), ...orders].filter((name) => !seen.has(name))
      for (let number = 1; number <= (missed().length ? MOST_RUNS : RUNS); number++)
        await run(`${SEED}.${number}`, seen)
      expect(missed(), 'These never succeeded').toEqual([])
    },
  )
}
