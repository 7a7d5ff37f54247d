import { expect, test } from 'vitest'
import { largestParty, quoteFor } from './quote'

const terms = {
  seatPriceCents: 145_000,
  seatFeeCents: 43_500,
  singleSupplementCents: 20_000,
  balanceDueDate: '2027-05-01',
}

const TODAY = '2027-01-01'
const three = ['ana', 'ben', 'cy']

const amounts = (order, changes = {}) =>
  quoteFor({ ...terms, ...changes }, order, TODAY).schedule.map(({ amountCents }) => amountCents)

test('the booking fee is due for each traveller, and single rooms go with the balance', () => {
  expect(quoteFor(terms, { travellers: three, singleRooms: 2 }, TODAY).schedule).toEqual([
    { dueDate: TODAY, amountCents: 130_500 },
    { dueDate: '2027-05-01', amountCents: 344_500 },
  ])
})

test('once the full price is due, so are the single rooms', () => {
  expect(amounts({ travellers: ['ana'], singleRooms: 1 }, { seatFeeCents: 145_000 })).toEqual([
    165_000,
  ])
})

test('a code lowers the seats and a fee that is a share of them, but no room and no fixed fee', () => {
  const order = { travellers: ['ana'], singleRooms: 1, discount: { code: 'TEN', percent: 10 } }
  expect(amounts(order)).toEqual([39_150, 111_350])
  expect(amounts(order, { isFeeFixed: true })).toEqual([43_500, 107_000])
  expect(amounts({ ...order, discount: { code: 'ALL', amountCents: 999_999 } })).toEqual([
    0, 20_000,
  ])
})

test('instalments are evenly spaced whole euros, and fewer when time is short', () => {
  const order = { travellers: ['ana'], plan: 'instalments' }
  expect(quoteFor({ ...terms, instalments: 3 }, order, TODAY).schedule).toEqual([
    { dueDate: TODAY, amountCents: 43_500 },
    { dueDate: '2027-02-10', amountCents: 33_800 },
    { dueDate: '2027-03-22', amountCents: 33_800 },
    { dueDate: '2027-05-01', amountCents: 33_900 },
  ])
  expect(amounts(order, { instalments: 6, balanceDueDate: '2027-01-30' })).toEqual([
    43_500, 50_700, 50_800,
  ])
  expect(amounts({ ...order, plan: 'full' }, { instalments: 3 })).toEqual([145_000])
})

test('a party is ten at most, unless the departure is private', () => {
  expect(largestParty({ capacity: 30 })).toBe(10)
  expect(largestParty({ capacity: 30, unlisted: true })).toBe(30)
})
