import { expect, test } from 'vitest'
import { readTime } from '@/lib/base/time-zone'
import { isPackage, lastDayToCancel } from './package-rules'

const trip = (endDate: string, more = {}) => ({
  startDate: '2027-05-21',
  endDate,
  minimumGroup: 4,
  ...more,
})

test.each([
  ['seven days', trip('2027-05-27'), undefined, '2027-05-01'],
  ['six days', trip('2027-05-26'), undefined, '2027-05-14'],
  ['two days', trip('2027-05-22'), undefined, '2027-05-14'],
  ['six days and a night before', trip('2027-05-26'), { nightsBefore: 1 }, '2027-04-30'],
  ['a longer promise', trip('2027-05-27', { minimumGroupDays: 30 }), undefined, '2027-04-21'],
  [
    'a promise that is too short',
    trip('2027-05-27', { minimumGroupDays: 3 }),
    undefined,
    '2027-05-01',
  ],
  ['one day', trip('2027-05-21'), undefined, undefined],
  ['one day, with a promise', trip('2027-05-21', { minimumGroupDays: 2 }), undefined, '2027-05-19'],
  ['no minimum', trip('2027-05-27', { minimumGroup: null }), undefined, undefined],
])('the last day to cancel for too few: %s', (_, departure, stay, day) => {
  expect(lastDayToCancel(departure, stay)).toBe(day)
})

test('one day is a package only with a night', () => {
  expect(isPackage(trip('2027-05-21'), {})).toBe(false)
  expect(isPackage(trip('2027-05-21'), { nightsAfter: 1 })).toBe(true)
})

test('a start time is read as people type it', () => {
  const typed = ['9:30', '09.30', '9h30', '2 pm', '12am', '14:00 ', '24:00', '9:75', '13pm', 'noon']
  expect(typed.map(readTime).join()).toBe('09:30,09:30,09:30,14:00,00:00,14:00,,,,')
})
