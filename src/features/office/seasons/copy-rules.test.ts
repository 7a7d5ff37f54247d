import { expect, test } from 'vitest'
import type { Departure } from '@/payload-types'
import { planCopies, type Choice } from './copy-rules'
import type { Keep } from './schema'

const departure = (fields = {}) =>
  ({
    ...{ id: 'a', tour: 'georgia', startDate: '2027-05-08', endDate: '2027-05-13' },
    ...{ priceCents: 145_000, ...fields },
  }) as Departure

type More = Omit<Choice, 'source'> & { stored?: Departure[]; keep?: Keep }

const plan = (fields = {}, { stored = [], keep = 'date', ...choice }: More = {}) =>
  planCopies([{ source: departure(fields), ...choice }], stored, keep, '2027-01-15')[0]

const early = { earlyPriceCents: 130_000, earlyLastDay: '2027-03-01' }

test.each([
  ['date', '2027-05-08', '2027-05-13', '2028-05-08', '2028-05-13'],
  ['weekday', '2027-05-08', '2027-05-13', '2028-05-06', '2028-05-11'],
  ['date', '2028-02-29', '2028-03-02', '2029-02-28', '2029-03-02'],
  ['weekday', '2028-02-29', '2028-03-02', '2029-02-27', '2029-03-01'],
  ['date', '2027-02-27', '2027-03-01', '2028-02-27', '2028-02-29'],
  ['date', '2027-12-29', '2028-01-02', '2028-12-29', '2029-01-02'],
] as const)('by %s, %s to %s becomes %s to %s', (keep, startDate, endDate, first, last) => {
  expect(plan({ startDate, endDate }, { keep })).toMatchObject({
    terms: { startDate: first, endDate: last },
    problem: undefined,
  })
})

test('deadlines keep their distance from an edited day, and the early price its saving', () => {
  const edits = { startDate: '2028-06-08', priceCents: 150_000 }
  expect(plan({ ...early, bookingDeadline: '2027-05-01' }, edits)?.terms).toMatchObject({
    ...{ endDate: '2028-06-13', bookingDeadline: '2028-06-01' },
    ...{ earlyLastDay: '2028-04-01', earlyPriceCents: 135_000 },
  })
})

test('the row of a sample says that its copy is one too', () => {
  expect(plan({ isSample: true })?.notes).toEqual([expect.stringContaining('untick Sample')])
})

test('a deadline or an early price that would be over is left out, and the row says so', () => {
  const copy = plan({ ...early, bookingDeadline: '2027-04-01' }, { startDate: '2027-02-01' })
  expect(copy).toMatchObject({
    terms: { bookingDeadline: undefined, earlyPriceCents: undefined, earlyLastDay: undefined },
    notes: [expect.stringContaining('deadline'), expect.stringContaining('early price')],
    problem: undefined,
  })
})

test.each([
  [{ unlisted: true }, {}, 'not copied'],
  [{ isDemo: true }, {}, 'not copied'],
  [{}, { startDate: '2027-01-15' }, 'after today'],
  [{}, { startDate: '2027-05-08' }, 'another first day'],
  [{}, { startDate: '9999-12-31' }, 'within 10 years'],
  [{}, { priceCents: 0 }, 'at least €1'],
  [early, { priceCents: 15_000 }, 'at least €1'],
  [{ bookingFeeCents: 50_000 }, { priceCents: 40_000 }, 'booking fee'],
])('%j with %j cannot be copied', (fields, edits, words) => {
  expect(plan(fields, edits)?.problem).toContain(words)
})

test.each([
  ['a copy on another day', { copiedFrom: 'a', startDate: '2028-09-01' }, 'b'],
  ['a departure that was typed in', {}, 'b'],
  ['a cancelled one', { cancelledAt: '2027-01-01' }, undefined],
  ['a private group', { unlisted: true }, undefined],
  ['another tour', { tour: 'moldova' }, undefined],
])('a copy beside %s', (_, fields, existing) => {
  const other = departure({ id: 'b', startDate: '2028-05-08', endDate: '2028-09-06', ...fields })
  expect(plan({}, { stored: [other] })?.existing?.id).toBe(existing)
})

test('a run that was typed in for nearly the same days is pointed out', () => {
  const other = departure({ id: 'b', startDate: '2028-05-08', endDate: '2028-05-13' })
  expect(plan({}, { stored: [other], keep: 'weekday' })?.notes).toEqual([
    'This tour already runs on 8–13 May 2028.',
  ])
})

test('28 and 29 February do not become a double, but two walks on a day stay two', () => {
  const walks = [
    ['2028-02-28', '09:00'],
    ['2028-02-28', '15:00'],
    ['2028-02-29', '09:00'],
  ].map(([day, startTime], id) => ({
    source: departure({ id: String(id), startDate: day, endDate: day, startTime }),
  }))
  expect(planCopies(walks, [], 'date', '2027-01-15').map(({ problem }) => problem)).toEqual([
    undefined,
    undefined,
    expect.stringContaining('same day'),
  ])
})
