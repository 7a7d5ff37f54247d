import { describe, expect, test } from 'vitest'
import { readList } from './read-list'

const read = (file: string | Buffer) => readList(Buffer.from(file))
const people = async (file: string | Buffer) =>
  (await read(file)).entries.map(({ email, details }) => ({ email, ...details }))
const marks = async (file: string) => (await read(file)).entries.map(({ marked }) => marked)

const CLEAN = 'Email,Name,City\nzoe@example.org,Zoë O’Neil,Köln\nsam@example.org,"Šik, Sam",\n'
const utf16 = (text: string) => Buffer.from(text, 'utf16le')
const windows1252 = (text: string) =>
  Buffer.from(text.replace('’', '\x92').replace('Š', '\x8a'), 'latin1')
const delimited = (delimiter: string) => CLEAN.replace(/,(?! )/g, delimiter)

test.each<[string, string | Buffer]>([
  ['nothing unusual', CLEAN],
  ['semicolons', delimited(';').replaceAll('"', '')],
  ['tabs', delimited('\t')],
  ['pipes', delimited('|')],
  ['spaces after commas', delimited(', ')],
  ['spaces around commas', delimited(' , ')],
  ['a byte-order mark', `\uFEFF${CLEAN}`],
  ['UTF-16', utf16(`\uFEFF${delimited('\t')}`)],
  ['big-endian UTF-16', utf16(`\uFEFF${CLEAN}`).swap16()],
  ['Windows-1252', windows1252(CLEAN)],
  ['mixed line ends', CLEAN.replace('\n', '\r\n').replace('Köln\n', 'Köln\r')],
  ['a sep= line', `sep=;\r\n${delimited(';')}`],
  ['a title', `Email\nOur list; May; final\n\n${CLEAN}`],
  ['a title with an address', `Exported by,office@example.com\n${CLEAN}`],
  ['blank rows', `\n,,\n${CLEAN.replaceAll('\n', '\n , ,\n')}`],
  ['other headings', CLEAN.replace('Email,Name,City', ' E-MAIL ADDRESS* ,full_name,Town')],
  ['an address heading that we do not know', CLEAN.replace('Email', 'Kontakt')],
  ['an empty first column', CLEAN.replace(/^(?=.)/gm, ',')],
  ['a word for nothing', CLEAN.replace('Sam",', 'Sam",N/A')],
])('a file with %s reads like a clean one', async (_, file) => {
  expect(await people(file)).toEqual([
    { email: 'zoe@example.org', name: 'Zoë O’Neil', city: 'Köln' },
    { email: 'sam@example.org', name: 'Šik, Sam' },
  ])
  expect((await read(file)).skipped).toEqual([])
})

test('Mailchimp’s export gives names and an opt-in time, and no advertising consent', async () => {
  const { entries } = await read(
    'Email Address,First Name,Last Name,Address,OPTIN_TIME,SOURCE\n' +
      'Ana@Example.org,Ana,Ruiz,"1 Main St\nLeeds","2023-01-02 10:00:00",Form',
  )
  expect(entries).toEqual([
    {
      row: 2,
      email: 'ana@example.org',
      details: { name: 'Ana Ruiz', source: 'Form' },
      optedInAt: new Date('2023-01-02T10:00Z'),
      notes: [],
    },
  ])
})

describe('without a header', () => {
  test('addresses are read as mail programs copy them', async () => {
    expect(
      await people('a@example.org\n"Ruiz, Ana" <B@example.org>\nmailto:c@example.org?subject=Hi'),
    ).toEqual([
      { email: 'a@example.org' },
      { email: 'b@example.org', name: 'Ruiz, Ana' },
      { email: 'c@example.org' },
    ])
  })

  test('one line may hold many people', async () => {
    expect(await people('Ana <a@example.org>; b@example.org;')).toEqual([
      { email: 'a@example.org', name: 'Ana' },
      { email: 'b@example.org' },
    ])
  })

  test('address, name and status are found by content', async () => {
    const file = '1,Ana Ruiz,a@example.org,subscribed\n2,Bo,b@example.org,unsubscribed'
    expect((await people(file))[0]).toEqual({ email: 'a@example.org', name: 'Ana Ruiz' })
    expect(await marks(file)).toEqual([undefined, 'left'])
  })
})

test('skipped rows have the numbers that a spreadsheet shows', async () => {
  const { skipped } = await read(
    'sep=,\nOur list\n\nEmail,Notes\na@example.org,"two\nlines"\n\nnope,\n,text\nA@example.org,',
  )
  expect(skipped).toEqual([
    { row: 6, reason: '“nope” is not a valid email address.' },
    { row: 7, reason: 'The row has no email address.' },
    { row: 8, reason: 'a@example.org is a duplicate of row 4.' },
  ])
})

test.each([
  ['Status', 'Subscribed', undefined],
  ['Status', '', undefined],
  ['Status', 'UNSUBSCRIBED', 'left'],
  ['Member status', 'cleaned', 'left'],
  ['Status', 'Awaiting confirmation', 'waiting'],
  ['Status', 'Ask Maria', 'unclear'],
  ['UNSUB_TIME', '2024-01-02 10:00:00', 'left'],
  ['CLEAN_TIME', '2024-01-02 10:00:00', 'left'],
  ['Unsubscribed', 'FALSE', undefined],
  ['Subscribed', 'no', 'left'],
])('%s “%s” marks a row as %s', async (heading, value, mark) => {
  expect(await marks(`Email,${heading}\na@example.org,${value}`)).toEqual([mark])
})

test('an unsubscribe further down the file holds for the first row too', async () => {
  const file = 'Email,Status\na@example.org,subscribed\na@example.org,unsubscribed'
  expect(await marks(file)).toEqual(['left'])
})

describe('advertising consent', () => {
  const entryWith = async (date: string, source = 'Fair') =>
    (await read(`Email;Ad consent date;Ad consent source\na@example.org;${date};${source}`))
      .entries[0]

  test.each([
    ['2024-03-04', '2024-03-04T00:00:00Z'],
    ['2024/3/4 9:30', '2024-03-04T09:30:00Z'],
    ['2024-03-04T10:00:00+02:00', '2024-03-04T08:00:00Z'],
    ['25.03.2024', '2024-03-25T00:00:00Z'],
    ['3/25/2024 1:05 PM', '2024-03-25T13:05:00Z'],
    ['03/03/2024', '2024-03-03T00:00:00Z'],
    ['4-Mar-2024', '2024-03-04T00:00:00Z'],
    ['March 4th, 2024', '2024-03-04T00:00:00Z'],
  ])('%s is read', async (date, moment) => {
    expect((await entryWith(date)).consent).toEqual({ givenAt: new Date(moment), source: 'Fair' })
  })

  test.each([
    ['03/04/2024', 'Fair', /day first or month first/],
    ['2999-01-01', 'Fair', /future/],
    ['2024-02-30', 'Fair', /cannot be read/],
    ['25/03/24', 'Fair', /cannot be read/],
    ['45355', 'Fair', /cannot be read/],
    ['2024-03-04', '', /both a date and a source/],
  ])('%s from “%s” is reported, not guessed', async (date, source, note) => {
    const { consent, notes } = await entryWith(date, source)
    expect(consent).toBeUndefined()
    expect(notes).toEqual([expect.stringMatching(note)])
  })

  test('a consent that does not say what it is for is none', async () => {
    const list = await read('Email,Consent date,Consent source\na@example.org,2024-03-04,Fair')
    expect(list.entries[0].consent).toBeUndefined()
    expect(list.notes).toEqual([{ row: 1, note: expect.stringContaining('head the columns') }])
  })
})

test.each<[string, string | Buffer, RegExp]>([
  ['an empty file', ' \n', /empty/],
  ['a broken archive', 'PK\x03\x04a@example.org', /save it as CSV/],
  ['a photo', Buffer.from('89504e470d0a1a0a0000000d49484452000001ff', 'hex'), /save it as CSV/],
  ['a web page', '<html><td>a@example.org</td>', /save it as CSV/],
  ['a list without addresses', 'Name,City\nAna,Leeds', /No email addresses/],
  ['a row wider than a sheet', `a@example.org${','.repeat(20_000)}`, /more columns/],
  ['an open quotation', 'Email,Name\na@example.org,"Ana\nb@example.org,Bo', /Row 2 opens/],
  ['a stray quotation', 'Email,Name\na@example.org,"Ana\nb@example.org,"Bo"', /Row 2 opens/],
])('%s is refused', async (_, file, message) => {
  await expect(read(file)).rejects.toMatchObject({
    status: 400,
    message: expect.stringMatching(message),
  })
})
