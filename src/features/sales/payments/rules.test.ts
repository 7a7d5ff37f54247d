import { expect, test } from 'vitest'
import { nextCheck, outcomeOf } from './rules'

const DAY = 86_400_000

test.each([
  ['applied', {}],
  ['applied', { status: 'expired' }],
  ['late', { status: 'expired', seated: false }],
  ['late', { status: 'cancelled' }],
  ['duplicate', { status: 'confirmed' }],
  ['mismatch', { amountCents: 299 }],
  ['mismatch', { amountCents: 301, status: 'confirmed' }],
  ['mismatch', { currency: 'usd' }],
  ['mismatch', { priceRevision: 2 }],
  ['applied', { firstPaymentCents: 400, paidCents: 100 }],
  ['mismatch', { firstPaymentCents: 400, paidCents: 0 }],
  ['mismatch', { firstPaymentCents: 400, paidCents: 100, returningCents: 100 }],
])('a charge is "%s" with %o', (outcome, changes) => {
  const usual = {
    amountCents: 300,
    currency: 'eur',
    status: 'held',
    priceRevision: 1,
    seated: true,
  }
  const { amountCents, currency, seated, ...booking } = {
    ...usual,
    firstPaymentCents: 300,
    ...changes,
  }
  const attempt = { amountCents: 300, revision: 1 }
  expect(outcomeOf({ id: 'ch', amountCents, currency }, attempt, booking, seated)).toBe(outcome)
})

test.each([
  ['stripe', 'open', 0, 20_000],
  ['paypal', 'processing', 5 * DAY, 3_600_000],
  ['paypal', 'paid', 30 * DAY, DAY],
  ['stripe', 'paid', 30 * DAY, 7 * DAY],
  ['stripe', 'paid', 541 * DAY, null],
  ['stripe', 'cancelled', 0, null],
] as const)(
  'at %s, one %s and %i ms old is next checked in %s ms',
  (provider, status, age, wait) => {
    const next = nextCheck(
      { provider, status, startedAt: new Date(0).toISOString() },
      new Date(age),
    )
    expect(next && next.getTime() - age).toBe(wait)
  },
)
