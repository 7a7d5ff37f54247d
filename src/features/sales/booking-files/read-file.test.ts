import { describe, expect, test } from 'vitest'
import { workbook } from '../../../../tests/support/workbook'
import { readAmount } from './read-amount'
import { daysIn } from './read-days'
import { readFile } from './read-file'

const HEADER = 'Name;Email;Tour;Start date;Travellers;Price;Paid;Paid on'
const read = (lines: string[], options = {}) =>
  readFile(Buffer.from(lines.join('\n')), options, '2027-01-31')
const row = (start = '2027-05-13', paidOn = '') =>
  `Ana;a@example.org;Georgia;${start};2;2900;870;${paidOn}`
const startDates = async (dates: string[], options = {}) =>
  (await read([HEADER, ...dates.map((date) => row(date))], options)).entries.map(
    ({ startDate }) => startDate,
  )

describe('dates', () => {
  test.each([
    ...['2027-05-13', '2027/5/13', '20270513', '2027-05-13 00:00:00', '2027-05-13T00:00:00.000Z'],
    ...[
      '13.05.2027',
      '13.5.27',
      '13. 5. 2027',
      '13/05/2027',
      '13-05-2027',
      '5/13/27',
      '5/13/2027 12:00:00 AM',
    ],
    ...[
      '13 May 2027',
      '13-May-27',
      'May 13, 2027',
      'May 13th, 2027',
      'Thursday, May 13, 2027',
      'Thu 13 May 2027',
    ],
    ...['13. Mai 2027', '13 maggio 2027', '13 de mayo de 2027', '46520', '46520.5'],
  ])('%s is 13 May 2027', (cell) => expect(daysIn(cell)).toEqual(['2027-05-13']))

  test.each(['31.02.2027', '13 May', 'May 2027', 'soon', '1450', '13/13/2027'])(
    '%s is none',
    (cell) => expect(daysIn(cell)).toEqual([]),
  )

  test('one clear date decides the order of its whole column', async () => {
    expect(await startDates(['5/6/27', '5/13/27'])).toEqual(['2027-05-06', '2027-05-13'])
    expect(await startDates(['5/6/27', '13/5/27'])).toEqual(['2027-06-05', '2027-05-13'])
    expect(await startDates(['05.06.2027'])).toEqual(['2027-06-05'])
  })

  test('another column decides only if it is written in the same way', async () => {
    expect((await read([HEADER, row('5/6/27', '1/20/27')])).entries[0].startDate).toBe('2027-05-06')
    expect((await read([HEADER, row('5/6/27', '20.01.2027')])).entries).toEqual([])
  })

  test('without evidence, or with both kinds, a doubtful date waits for an answer', async () => {
    expect((await read([HEADER, row('5/6/27')])).unread).toMatchObject([
      {
        row: 2,
        reason: 'Start date “5/6/27” is ambiguous: it could be 5 June 2027 or 6 May 2027.',
      },
    ])
    const mixed = ['5/6/27', '13/5/27', '5/14/27']
    expect(await startDates(mixed)).toEqual(['2027-05-13', '2027-05-14'])
    expect((await startDates(mixed, { dateOrder: 'month-first' }))[0]).toBe('2027-05-06')
  })
})

describe('amounts', () => {
  test.each([
    '1450',
    '1.450,00 €',
    '€1,450.00',
    '1 450',
    '1\u202f450,00',
    '1.450',
    '1,450',
    '1’450.00',
    'EUR 1450',
    '1.450,-',
    '1449.99999999',
  ])('%s is €1,450', (cell) => expect(readAmount(cell)).toBe(145_000))

  test.each(['$1,450.00', '1450 USD', '£1450', 'CHF 1450', '1450 kr', '1450 zł'])(
    '%s is another currency',
    (cell) => expect(readAmount(cell)).toMatch(/not in euros/),
  )

  test.each(['-100', '(100.00)', '14,50,00', '50%', 'yes', '1.45E+03'])('%s is refused', (cell) =>
    expect(readAmount(cell)).toBeTypeOf('string'),
  )

  test('a price that a formula could not find is not the listed price', async () => {
    expect((await read([HEADER, row().replace('2900', '#N/A')])).unread).toMatchObject([
      { reason: expect.stringContaining('Price “#N/A” is not an amount') },
    ])
  })

  test('in a workbook, a number’s three decimals are decimals, and a text’s are thousands', async () => {
    const cells = ['Ana', '', 'Georgia', '2027-05-13', 2, '2.900', 483.333]
    const file = workbook({ Bookings: [HEADER.split(';'), cells] })
    expect((await readFile(file, {}, '2027-01-31')).entries).toMatchObject([
      { priceCents: 290_000, paidCents: 48_333 },
    ])
  })

  test('a currency in a heading or in a column of its own counts', async () => {
    const reasons = async (lines) => (await read(lines)).unread.map(({ reason }) => reason)
    expect(await reasons([HEADER.replace('Price', 'Price (USD)'), row()])).toEqual([
      expect.stringContaining('is in USD'),
    ])
    expect(await reasons([`${HEADER};Currency`, `${row()};GBP`, `${row()};eur`])).toEqual([
      expect.stringContaining('“GBP” is not euros'),
    ])
  })
})

describe('the table', () => {
  test('is found among titles, empty rows and totals, under other headings', async () => {
    const { entries, unread, notes } = await read([
      'Bookings, spring 2027',
      '',
      'Booking ID;First name;Surname;Trip;Departure date;Pax;Traveller 2;Total (€);Amount paid;Balance due;Comments',
      '0042;Ana;Ruiz;Georgia;13.05.2027;2;Bo Ruiz;2.900,00;870;2.030;Window',
      ';;;;;;;;;;',
      'Total;;;;;2;;2.900,00;870;2.030;',
    ])
    expect(entries).toMatchObject([
      {
        row: 4,
        name: 'Ana Ruiz',
        reference: '0042',
        others: ['Bo Ruiz'],
        travellers: 2,
        priceCents: 290_000,
        dueCents: 203_000,
        notes: 'Window',
      },
    ])
    expect(unread).toEqual([])
    expect(notes).toEqual([{ row: 6, note: expect.stringContaining('totals') }])
  })

  test('“Balance due” is a date if its cells are', async () => {
    const { entries } = await read([`${HEADER};Balance due`, `${row()};1 April 2027`])
    expect(entries).toMatchObject([{ balanceDueDate: '2027-04-01', dueCents: undefined }])
  })

  test('a comma in an amount without quotation marks does not shift the row unnoticed', async () => {
    const { entries, unread } = await read([
      'Name,Tour,Start date,Price,Paid',
      'Ana,Georgia,2027-05-13,900,450,50',
    ])
    expect([entries, unread[0].reason]).toEqual([[], expect.stringContaining('more cells')])
  })

  test('columns that are missing or doubled are named, and can be chosen', async () => {
    const lines = ['Wer;Wohin;Wann', 'Ana;Georgia;2027-05-13']
    await expect(read(lines)).rejects.toThrow(
      'No column is understood as Name, Tour and Start date.',
    )
    const columns = { A: { as: 'name' }, B: { as: 'tour' }, C: { as: 'startDate' } }
    expect((await read(lines, { columns })).entries).toMatchObject([{ row: 2, name: 'Ana' }])
    await expect(
      read(['Name;Tour;Start;Deposit paid;Total paid', 'Ana;Georgia;2027-05-13;1;2']),
    ).rejects.toThrow('Columns D and E could each be Paid')
  })

  test('may have 10,000 rows', async () => {
    await expect(read([HEADER, ...Array(10_001).fill(row())])).rejects.toThrow(
      'more than 10,000 rows',
    )
  })

  test(
    'of a workbook has date cells, day numbers and number cells',
    { timeout: 60_000 },
    async () => {
      const cells = ['Ana', null, 'Georgia', new Date('2027-05-13'), 2, 2900.5, 1450 / 3, 46_400]
      const { entries } = await readFile(
        workbook({ Bookings: [HEADER.split(';'), cells] }),
        {},
        '2027-01-31',
      )
      expect(entries).toMatchObject([
        {
          startDate: '2027-05-13',
          travellers: 2,
          priceCents: 290_050,
          paidCents: 48_333,
          paidOn: '2027-01-13',
        },
      ])
    },
  )
})
