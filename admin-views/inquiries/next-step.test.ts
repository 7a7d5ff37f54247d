import { expect, test } from 'vitest'
import { nextStep } from './next-step'

type Situation = Parameters<typeof nextStep>[0]

const step = (status: Situation['inquiry']['status'], more: Partial<Situation> = {}) =>
  nextStep({
    inquiry: { status, email: 'ana@example.org' },
    ...{ age: '2 days', quotes: [], bookings: [], ...more },
  })

test('a new inquiry says how long it has waited, and to call if it has no address', () => {
  expect(step('new')).toBe('They have waited 2 days for an answer.')
  expect(step('new', { inquiry: { status: 'new' } })).toContain('Call them')
})

test('what staff must do comes before what the client must', () => {
  const sent = { status: 'sent' } as const
  expect(step('replied', { quotes: [sent] })).toContain('have yet to accept')
  expect(step('replied', { quotes: [sent, { status: 'draft' }] })).toContain('not sent yet')
  expect(step('won', { quotes: [{ ...sent, needsAnswer: true }] })).toContain('asked for changes')
})

test('it speaks of a booking only while there is one that counts', () => {
  expect(step('replied', { bookings: ['held'] })).toContain('first payment')
  expect(step('replied', { bookings: ['expired'] })).toContain('Make a booking')
  expect(step('won', { bookings: ['confirmed'] })).toContain('They have booked')
  expect(step('won')).toBe('It is marked as won.')
})
