import { expect, test } from 'vitest'
import { addDays, formatDay, formatDayRange, formatMonth, isDay } from './day'
import { dayIn, startOfDayIn } from './time-zone'

test('isDay accepts only real days written as YYYY-MM-DD', () => {
  expect(
    ['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1', '2027-01-01T00:00'].map(isDay),
  ).toEqual([true, false, false, false, false])
})

test('addDays works across months and daylight saving changes', () => {
  expect([addDays('2027-11-12', -60), addDays('2027-03-27', 2)]).toEqual([
    '2027-09-13',
    '2027-03-29',
  ])
})

test.each([
  ['2027-11-12', '2027-11-17', '12–17 November 2027'],
  ['2027-10-30', '2027-11-02', '30 October – 2 November 2027'],
  ['2027-12-30', '2028-01-02', '30 December 2027 – 2 January 2028'],
])('%s to %s is formatted as %s', (from, to, text) => expect(formatDayRange(from, to)).toBe(text))

test('a day begins at local midnight', () => {
  const start = startOfDayIn('Asia/Tbilisi', '2027-10-12')
  expect(start.toISOString()).toBe('2027-10-11T20:00:00.000Z')
  expect([dayIn('Asia/Tbilisi', start), dayIn('UTC', start)]).toEqual(['2027-10-12', '2027-10-11'])
})

test('every day of a leap year is formatted as Intl formats it', () => {
  for (let day = '2028-01-01'; day < '2029'; day = addDays(day, 1)) {
    const text = new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' })
    expect([formatDay(day), formatMonth(day)]).toEqual([text, text.replace(/^\d+ /, '')])
  }
})
