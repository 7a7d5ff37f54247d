import { expect, test } from 'vitest'
import { saleState } from './rules'

test('sales end at midnight where the tour is, not where the server is', () => {
  const departure = {
    startDate: '2027-11-12',
    bookingDeadline: '2027-10-12',
    timeZone: 'Asia/Tbilisi',
    capacity: 8,
  }
  const status = (instant) => saleState(departure, new Date(instant)).status
  expect([status('2027-10-11T19:59:59Z'), status('2027-10-11T20:00:00Z')]).toEqual([
    'open',
    'closed',
  ])
})
