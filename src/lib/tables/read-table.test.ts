import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { workbook } from '../../../tests/support/workbook'
import { readTable } from './read-table'

const lastRow = async (bytes: Buffer, choice = {}) =>
  (await readTable(bytes, choice)).rows.at(-1).cells
const list = (name: string, encoding: string) =>
  iconv.encode(`Email,Name\na@example.org,${name}`, encoding)

describe('the encoding', () => {
  test.each(['Zoë', 'Ana Muñoz', 'João', 'Søren Åberg', 'Renée', 'Jürgen Weiß', 'Zoë O’Neil'])(
    'of %s is certain in UTF-8, and a guess in Windows-1252',
    async (name) => {
      for (const encoding of ['utf-8', 'windows-1252']) {
        const { format, rows } = await readTable(list(name, encoding))
        expect(rows[1].cells[1]).toBe(name)
        expect(format).toMatchObject({ encodingIsGuess: encoding !== 'utf-8' })
      }
    },
  )

  test.each([
    ['windows-1251', 'Иван Петров'],
    ['windows-1250', 'Łukasz Żółć'],
    ['shift_jis', '山田太郎'],
  ])('%s is only a guess from one name, and can be chosen', async (encoding, name) => {
    const bytes = list(name, encoding)
    expect((await readTable(bytes)).format).toMatchObject({ encodingIsGuess: true })
    expect(await lastRow(bytes, { encoding })).toEqual(['a@example.org', name])
  })

  test('is detected from a letter far down a file', async () => {
    const bytes = Buffer.from(`${'a@example.org,Ana\n'.repeat(5000)}z@example.org,Zoë`)
    expect(await lastRow(bytes)).toEqual(['z@example.org', 'Zoë'])
  })

  test('of UTF-16 without a byte-order mark must be chosen', async () => {
    const bytes = list('Zoë', 'utf-16le')
    await expect(readTable(bytes)).rejects.toThrow(/choose its encoding/)
    expect(await lastRow(bytes, { encoding: 'utf-16le' })).toEqual(['a@example.org', 'Zoë'])
  })
})

describe('the separator', () => {
  test.each([
    'Our list\nEmail;Name\na@example.org;Ruiz, Ana',
    'Our list, May, final\n\nEmail;Name\na@example.org;Ruiz, Ana',
    'Email;Name\nb@example.org\nc@example.org;\na@example.org;Ruiz, Ana',
    'Email\tName\na@example.org\tRuiz, Ana',
  ])('of %j is found', async (file) => {
    expect(await lastRow(Buffer.from(file))).toEqual(['a@example.org', 'Ruiz, Ana'])
  })

  test('is a guess unless the file or its sender states it', async () => {
    const format = async (file: string, choice = {}) =>
      (await readTable(Buffer.from(file), choice)).format
    expect(await format('a;b,c;d')).toMatchObject({ separator: ';', separatorIsGuess: true })
    expect(await format('sep=,\na;b,c;d')).toMatchObject({
      separator: ',',
      separatorIsGuess: false,
    })
    expect(await format('a;b,c;d', { separator: '|' })).toMatchObject({ separator: '|' })
  })
})

describe('a workbook', { timeout: 60_000 }, () => {
  const sheets = workbook({
    Cover: [['Our list']],
    People: [[], ['a@example.org', false, null, 42, new Date('2024-03-04T10:20:30Z')]],
    Left: [['b@example.org', new Date('2024-03-04')]],
  })

  test('gives its first sheet with addresses, as text', async () => {
    expect(await readTable(sheets)).toMatchObject({
      format: { kind: 'xlsx', sheet: 'People', sheets: ['Cover', 'People', 'Left'] },
      rows: [{ row: 2, cells: ['a@example.org', 'false', '', '42', '2024-03-04 10:20:30'] }],
    })
  })

  test('gives the sheet that is chosen', async () => {
    expect(await lastRow(sheets, { sheet: 'Left' })).toEqual(['b@example.org', '2024-03-04'])
    await expect(readTable(sheets, { sheet: 'Gone' })).rejects.toThrow(/no filled sheet/)
  })

  test('is refused if it unpacks to more than 100 MB', async () => {
    const bytes = workbook({ Blank: ' '.repeat(101 * 1024 * 1024) })
    await expect(readTable(bytes)).rejects.toThrow(/too large/)
  })

  test('is refused if one distant cell makes it huge', async () => {
    const far = workbook({ Far: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })
    await expect(readTable(far)).rejects.toThrow(/too large/)
  })

  test('is refused if it is broken', async () => {
    await expect(readTable(workbook({ Broken: '<row r="2"/><row r="1"/>' }))).rejects.toThrow(
      /cannot be read/,
    )
  })
})
