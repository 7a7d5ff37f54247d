import { expect, test } from 'vitest'
import { invoicePattern, typedReference } from './codes'

test.each(['K7M-2QX', 'k7m2qx', ' k7m 2qx ', 'K7M–2QX', 'Booking #K7M-2QX.', 'ref: k 7 m 2 q x'])(
  '%s is the reference K7M-2QX',
  (query) => expect(typedReference(query)).toBe('K7M-2QX'),
)

test('the start of a reference counts, and a pattern or a longer word does not', () => {
  expect(['k7m', 'k7m2', 'k7', 'k7m*', 'Georgia'].map(typedReference)).toEqual([
    ...['K7M-', 'K7M-2'],
    ...[undefined, undefined, undefined],
  ])
})

const finds = (query: string) => invoicePattern(query)?.test('TRIAL-2027-0012') ?? false

test.each(['TRIAL-2027-0012', 'trial20270012', '2027/12', '2027 0012', 'Invoice no. 12', '2027'])(
  '%s finds the invoice TRIAL-2027-0012',
  (query) => expect(finds(query)).toBe(true),
)

test.each(['2027-1', '2026-12', '2', 'trial', '.*', '2027@12'])('%s does not find it', (query) =>
  expect(finds(query)).toBe(false),
)
