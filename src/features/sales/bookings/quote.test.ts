import { expect, test } from 'vitest'
import { largestParty, quoteFor } from './quote'

const terms = {
  seatPriceCents: 145_000,
  seatFeeCents: 43_500,
  singleSupplementCents: 20_000,
  balanceDueDate: '2027-05-01',
}

test('the booking fee is due for each traveller, and single rooms go with the balance', () => {
  expect(quoteFor(terms, 3, 2)).toEqual({
    priceCents: 475_000,
    firstPaymentCents: 130_500,
    balanceDueDate: '2027-05-01',
  })
})

test('once the full price is due, so are the single rooms', () => {
  expect(quoteFor({ ...terms, seatFeeCents: 145_000 }, 1, 1).firstPaymentCents).toBe(165_000)
})

test('a party is ten at most, unless the departure is private', () => {
  expect(largestParty({ capacity: 30 })).toBe(10)
  expect(largestParty({ capacity: 30, unlisted: true })).toBe(30)
})
