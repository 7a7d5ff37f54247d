import { expect, test } from 'vitest'
import {
  partiesToOffer,
  saleState,
  seatsTaken,
  seatsWithinReach,
  withClaim,
  type Claim,
  type Seats,
  type View,
} from './rules'

const at = new Date('2027-03-01T12:00:00Z')
const later = new Date(at.getTime() + 1)
const view: View = { at, counts: (mode) => mode === 'live' }

const claim = (id: string, seats: number, more: Partial<Claim> = {}): Claim => ({
  id,
  seats,
  kind: 'sold',
  mode: 'live',
  ...more,
})
const queueOf = (...sizes: number[]) =>
  sizes.map((seats, place) => ({ id: `party ${place}`, seats, mode: 'live' as const }))
const map = (more: Partial<Seats>): Seats => ({
  capacity: 8,
  fullyBooked: false,
  salesEnd: later,
  claims: [],
  queue: [],
  ...more,
})

test('a claim counts until its last instant, and only in a mode that counts', () => {
  const claims = [
    claim('sold', 1),
    claim('running', 2, { kind: 'held', until: later }),
    claim('lapsed', 4, { kind: 'held', until: at }),
    claim('trial', 8, { mode: 'sandbox' }),
  ]
  expect(seatsTaken(map({ claims }), view)).toBe(3)
})

test('free seats belong to each waiting party that fits, in order, and the rest to the public', () => {
  const seats = map({ claims: [claim('sold', 3)], queue: queueOf(6, 3, 3, 1) })
  expect(partiesToOffer(seats, view).map(({ id }) => id)).toEqual(['party 1', 'party 3'])
  expect(saleState(seats, view)).toEqual({ status: 'open', seatsLeft: 1 })
})

test.each([
  ['full', { fullyBooked: true }],
  ['closed', { salesEnd: at }],
])(
  'a departure that is %s sells and offers nothing, and a holder keeps its seats',
  (status, terms) => {
    const seats = map({ ...terms, claims: [claim('mine', 2)], queue: queueOf(1) })
    expect(saleState(seats, view)).toEqual({ status, seatsLeft: 0 })
    expect(partiesToOffer(seats, view)).toEqual([])
    expect(seatsWithinReach(seats, 'mine', view)).toBe(2)
  },
)

test('a new claim replaces its holder’s claim and place in the queue', () => {
  const seats = map({ claims: [claim('party 0', 1)], queue: queueOf(2) })
  expect(withClaim(seats, claim('party 0', 2))).toEqual(map({ claims: [claim('party 0', 2)] }))
})
