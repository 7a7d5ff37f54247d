import { expect, test } from 'vitest'
import { dueNowCents } from './rules'

test('the full price is due from the balance day on', () => {
  const due = (today) =>
    dueNowCents(
      { priceCents: 145_000, startDate: '2027-11-12' },
      { bookingFeePercent: 30, balanceDaysBefore: 60 },
      today,
    )
  expect([due('2027-09-12'), due('2027-09-13')]).toEqual([43_500, 145_000])
})
