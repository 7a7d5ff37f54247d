import { expect, test } from 'vitest'
import { stateOf } from './states'

const view = { at: new Date('2027-05-01T22:30Z'), counts: () => true }
const departure = { startDate: '2027-06-01', endDate: '2027-06-06', timeZone: 'Europe/Rome' }
const seats = {
  capacity: 2,
  fullyBooked: false,
  salesEnd: new Date('2027-06-01'),
  claims: [],
  queue: [],
}
const sold = (seats: number) => ({ claims: [{ id: 'a', kind: 'sold', seats, mode: 'live' }] })

test.each([
  ['open', {}, {}],
  ['cancelled', { cancelledAt: '2027-04-01', endDate: '2027-04-06' }, {}],
  ['over', { startDate: '2027-05-01', endDate: '2027-05-01' }, {}],
  ['running', { startDate: '2027-05-01', endDate: '2027-05-01', timeZone: 'UTC' }, {}],
  ['closed', {}, { salesEnd: new Date('2027-05-01') }],
  ['full', {}, sold(2)],
  ['marked', {}, { fullyBooked: true }],
  ['unlisted', { unlisted: true }, {}],
  ['copied', { unlisted: true, copiedFrom: 'a' }, {}],
  ['unlisted', { unlisted: true, copiedFrom: 'a' }, sold(1)],
  ['open', { copiedFrom: 'a' }, {}],
])('a departure is %s with %j and %j', (state, fields, terms) => {
  const tour = { _status: 'published' } as const
  expect(stateOf({ ...departure, ...fields }, tour, { ...seats, ...terms }, view)).toBe(state)
})

test('a listed departure of an unpublished tour is not on sale', () => {
  expect(stateOf(departure, { _status: 'draft' }, seats, view)).toBe('unpublished')
})
