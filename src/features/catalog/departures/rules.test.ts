import { expect, test } from 'vitest'
import { salesEnd } from './rules'

test('sales end at midnight where the tour is: on the deadline, or else on the first day', () => {
  const departure = { startDate: '2027-11-12', timeZone: 'Asia/Tbilisi' }
  expect(salesEnd({ ...departure, bookingDeadline: '2027-10-12' })).toEqual(
    new Date('2027-10-11T20:00Z'),
  )
  expect(salesEnd(departure)).toEqual(new Date('2027-11-11T20:00Z'))
})
