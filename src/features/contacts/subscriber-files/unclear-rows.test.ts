import { describe, expect, test } from 'vitest'
import { workbook } from '../../../../tests/support/workbook'
import { readList } from './read-list'

/** A list of names with one more column. Without a heading it has no header. */
function list(heading: string | undefined, cells: string[]) {
  const rows = cells.map((cell, at) => `p${at}@example.org,Ana ${'R'.repeat(at % 50)}uiz,"${cell}"`)
  return Buffer.from(
    [...(heading === undefined ? [] : [`Email,Name,${heading}`]), ...rows].join('\n'),
  )
}
const marks = async (bytes: Buffer, options = {}) =>
  (await readList(bytes, options)).entries.map(({ marked }) => marked ?? 'ok')

test.each(['Consent', 'GDPR consent', 'Permission', 'Subscribe', 'Active', 'Einwilligung'])(
  '“no” under %s is an opt-out, and an empty box beside a ticked one is in doubt',
  async (heading) => {
    expect(await marks(list(heading, ['yes', 'no', '']))).toEqual(['ok', 'left', 'unclear'])
  },
)

describe.each(['Peruttu', 'Poistunut listalta', 'გაუქმება', 'Flag', '', undefined])(
  'under the heading %j',
  (heading) => {
    test.each(['x', 'kyllä', 'ära saada', 'Lopetettu', '1', '0', '2024-03-01', '1.3.24', '❌'])(
      'one “%s” far down holds its row alone, and is reported',
      async (cell) => {
        const { entries, questions, notes } = await readList(
          list(heading, [...Array(700).fill(''), cell]),
        )
        const { row } = entries.at(-1)
        expect(entries.filter(({ marked }) => marked)).toMatchObject([{ row, marked: 'unclear' }])
        expect(questions).toMatchObject([{ column: 'C', rows: [row] }])
        expect(notes).toContainEqual({
          row,
          note: expect.stringContaining('may record an opt-out'),
        })
      },
    )

    test.each([
      ['ja', 'nein'],
      ['1', '0'],
      ['käib', 'lahkus'],
    ])('either of %s and %s may be the opt-out', async (...cells) => {
      expect(await marks(list(heading, cells))).toEqual(['unclear', 'unclear'])
    })
  },
)

test.each([
  ['Phone', ['+44 20 7946 0000', '']],
  ['Puhelin', ['+358 9 123 456', '']],
  [undefined, ['020 7946 0000', '']],
  ['Company', ['Acme', '']],
  ['Company', ['No Limits Marketing', 'Acme']],
  [undefined, ['Acme Ltd', 'Bauhaus']],
  ['Notes', ['Cancelled her 2023 tour', 'No dairy', 'Found us in the newsletter']],
  ['Customer ID', ['1', '7', '']],
  ['Sorszám', ['1', '2', '3']],
  ['Signup date', ['2024-03-01', '']],
  ['Created', ['03/04/2024', '']],
  [undefined, ['2024-03-01', '2023-01-02']],
  ['Booking status', ['Cancelled', 'Confirmed']],
])('%s with %j holds nobody back', async (heading, cells) => {
  expect(await marks(list(heading, cells))).toEqual(cells.map(() => 'ok'))
})

test.each([
  ['Notes', 'Asked to unsubscribe by phone'],
  ['Notes', 'Do not email'],
  ['Bemerkung', 'möchte keine Werbung mehr'],
  ['Tags', 'vip, opted-out'],
  ['Status', 'Ask Maria'],
  ['Emails?', 'no'],
  ['Mailing list', 'no'],
  ['Opt-in date', 'refused'],
  ['Unsubscribed', 'perhaps'],
  ['Newsletter cancelled on', '2024-03-01'],
])('%s “%s” is in doubt', async (heading, cell) => {
  expect(await marks(list(heading, [cell, '']))).toEqual(['unclear', 'ok'])
})

test('dates on every row, under a heading that we do not know, may be when each one left', async () => {
  const file = list('Poistunut', ['2024-03-01', '2023-01-02'])
  expect(await marks(file)).toEqual(['unclear', 'unclear'])
  expect(await marks(file, { columns: { C: { as: 'optedInAt' } } })).toEqual(['ok', 'ok'])
})

test('staff say what a column means', async () => {
  const file = list('Tila', ['käib', 'Lahkus', ''])
  const taking = (C) => marks(file, { columns: { C } })
  expect(await taking({ as: 'answers', optedOut: ['lahkus'] })).toEqual(['ok', 'left', 'ok'])
  expect(await taking({ as: 'answers', optedOut: [''] })).toEqual(['ok', 'ok', 'left'])
  expect(await taking({ as: 'answers', optedOut: [] })).toEqual(['unclear', 'unclear', 'ok'])
  expect(await taking({ as: 'leftIfFilled' })).toEqual(['left', 'left', 'ok'])
  expect(await taking({ as: 'status' })).toEqual(['unclear', 'unclear', 'ok'])
  expect(await taking({ as: 'status', restIsFine: true })).toEqual(['ok', 'ok', 'ok'])
  expect(await taking({ as: 'ignore' })).toEqual(['ok', 'ok', 'ok'])
  await expect(marks(file, { columns: { Z: { as: 'left' } } })).rejects.toThrow(/no column Z/)
})

test('an answer that staff were not offered stays in doubt', async () => {
  const file = list(
    'Consent form',
    Array.from({ length: 30 }, (_, at) => `answer ${at}`),
  )
  const options = { columns: { C: { as: 'answers' as const, optedOut: ['answer 0'] } } }
  const { entries, columns } = await readList(file, options)
  const offered = columns[2].answers.length
  expect(entries.filter(({ marked }) => marked === 'unclear')).toHaveLength(30 - offered)
})

test('a file that only its name or a title calls unsubscribed is in doubt', async () => {
  const file = list('Subscribed', ['2023-01-02'])
  const fileName = 'newsletter-unsubscribed.csv'
  expect(await marks(file, { fileName })).toEqual(['unclear'])
  expect(await marks(file, { fileName, optedOut: true })).toEqual(['left'])
  expect(await marks(file, { fileName, optedOut: false })).toEqual(['ok'])
  const titled = Buffer.from('a@example.org\n\nUnsubscribed:\nb@example.org')
  expect(await marks(titled)).toEqual(['ok', 'unclear'])
})

test('an address that another sheet repeats is in doubt until a sheet is chosen', async () => {
  const file = workbook({ All: [['a@example.org'], ['b@example.org']], Pois: [['B@example.org']] })
  expect(await marks(file)).toEqual(['ok', 'unclear'])
  expect(await marks(file, { sheet: 'All' })).toEqual(['ok', 'ok'])
})

test.each([
  ['Newsletter (unsubscribed)', 'yes', 'no', ['left', undefined]],
  ['Newsletter (yes/no)', 'no', 'yes', ['left', undefined]],
  ['Status (subscribed/unsubscribed)', 'unsubscribed', 'subscribed', ['left', undefined]],
  ['Email status (opted out)', 'yes', 'no', ['unclear', 'unclear']],
  ['Date (unsubscribed)', '2024-03-01', '', ['unclear', undefined]],
  ['Left on', '2024-03-01', '2024-04-01', ['unclear', 'unclear']],
  ['Notes', 'asked to be removed', 'likes concrete', ['unclear', undefined]],
  ['Advertising consent', 'withdrawn', 'unsubscribed', [undefined, 'unclear']],
])('under “%s”, “%s” and “%s” are read as they were meant', async (heading, one, other, marks) => {
  const file = `Email,${heading}\na@example.org,${one}\nb@example.org,${other}`
  const { entries } = await readList(Buffer.from(file))
  expect(entries.map(({ marked }) => marked)).toEqual(marks)
})
