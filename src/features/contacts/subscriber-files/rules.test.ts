import { expect, test } from 'vitest'
import type { Existing } from './plan'
import type { Entry } from './read-entry'
import { decide } from './rules'

const at = new Date('2026-01-01')
const consent = { givenAt: new Date('2024-03-04'), source: 'Fair' }
const decision = (entry: Partial<Entry>, existing: Partial<Existing>, optedIn = true) =>
  decide(
    { row: 2, email: 'a@example.org', details: {}, notes: [], ...entry },
    existing,
    optedIn,
    at,
  )

test('a name guessed from a file without a header replaces none', () => {
  const entry = { details: { name: 'Remarks' }, nameIsGuess: true } as const
  const subscriber = { status: 'confirmed', name: 'Ana' } as const
  expect(decision(entry, { subscriber }).outcome).toBe('unchanged')
})

test.each<Existing['consent']>([{ status: 'withdrawn' }, { status: 'pending', withdrawnAt: at }])(
  'a withdrawn consent is not revived: %j',
  (existing) => {
    expect(decision({ consent }, { consent: existing })).toMatchObject({
      consent: undefined,
      notes: [expect.stringContaining('withdrawn')],
    })
  },
)

test('a waiting consent is not confirmed by a row that gives none', () => {
  expect(decision({}, { consent: { status: 'pending' } })).toMatchObject({ consent: undefined })
})

const [before, linkAt, after] = ['2024-01-01', '2025-01-01T12:00Z', '2025-06-01'].map(
  (day) => new Date(day),
)
const byLink = { status: 'confirmed', confirmedBy: 'link', confirmedAt: linkAt } as const

test.each([
  ['before', before, undefined],
  ['on the day of', new Date('2025-01-01'), 'unsubscribed'],
  ['after', after, 'unsubscribed'],
  ['without a date beside', undefined, 'unsubscribed'],
])('an opt-out %s a confirmation through our link', (_, leftAt, status) => {
  const plan = decision({ marked: 'left', leftAt }, { subscriber: byLink })
  expect(plan.subscriber?.status).toBe(status)
  expect(plan.notes).toHaveLength(1)
})

test('an undated opt-out does not hit someone twice who came back through our link', () => {
  const plan = decision({ marked: 'left' }, { subscriber: { ...byLink, unsubscribedAt: before } })
  expect([plan.subscriber, plan.suppression]).toEqual([undefined, undefined])
})

test('the day of an import is no opt-in', () => {
  const subscriber = { ...byLink, confirmedBy: 'import' } as const
  expect(decision({ marked: 'left', leftAt: before }, { subscriber }).status).toBe('unsubscribed')
})

test('an opt-out ends the advertising consent that was given before it, and no later one', () => {
  const existing = { consent: { status: 'confirmed', givenAt: linkAt } } as const
  expect(decision({ marked: 'left', leftAt: after }, existing).consent?.status).toBe('withdrawn')
  expect(decision({ marked: 'left', leftAt: before }, existing).consent).toBeUndefined()
})
