import { expect, test } from 'vitest'
import type { Entry } from './read-entry'
import { decide, type Held } from './rules'

const at = new Date('2026-01-01')
const consent = { givenAt: new Date('2024-03-04'), source: 'Fair' }
const decision = (entry: Partial<Entry>, held: Partial<Held>, optedIn = true) =>
  decide(
    { row: 2, email: 'a@example.org', details: {}, notes: [], ...entry },
    { suppressed: false, ...held },
    optedIn,
    at,
  )

test('a name guessed from a file without a header replaces none', () => {
  const entry = { details: { name: 'Remarks' }, nameIsGuess: true } as const
  const subscriber = { status: 'confirmed', name: 'Ana' } as const
  expect(decision(entry, { subscriber }).outcome).toBe('unchanged')
})

test.each<Held['consent']>([{ status: 'withdrawn' }, { status: 'pending', withdrawnAt: at }])(
  'a withdrawn consent is not revived: %j',
  (held) => {
    expect(decision({ consent }, { consent: held })).toMatchObject({
      consent: undefined,
      notes: [expect.stringContaining('withdrawn')],
    })
  },
)

test('a waiting consent is not confirmed by a row that gives none', () => {
  expect(decision({}, { consent: { status: 'pending' } })).toMatchObject({ consent: undefined })
})

test('a recipient whom the file marks as gone is pointed out', () => {
  expect(decision({ marked: 'left' }, { subscriber: { status: 'confirmed' } })).toMatchObject({
    outcome: 'skipped',
    notes: [expect.stringContaining('stays one')],
  })
})
