import { describe, expect, test } from 'vitest'
import { workbook } from '../../../../tests/support/workbook'
import { readStatement, type FileOptions } from './read-statement'

const read = (file: string | Buffer, options: FileOptions = {}) =>
  readStatement(Buffer.from(file), options, '2027-06-01')

const amountsIn = async (file: string | Buffer, options?: FileOptions) =>
  (await read(file, options)).lines.map(({ day, amountCents }) => [day, amountCents])

/** Each has €1,450.50 coming in on 15 March, and €800 going out. */
const STATEMENTS = {
  'German, with lines above and below': `Konto:;DE00 1234, Girokonto, Inhaber, privat
Kontostand vom 31.03.2027:;2.000,00 EUR

Buchungstag;Valuta;Auftraggeber/Empfänger;Verwendungszweck;Saldo;Währung;Betrag;Währung
15.03.27;12.03.27;Zoë Müller;K7M-2QX;2.800,00;EUR;1.450,50;EUR
16.03.27;16.03.27;Hausverwaltung;Miete;2.000,00;EUR;-800,00;EUR
31.03.27;;;Endsaldo;;;2.000,00;EUR`,
  'German, with S and H': `Buchung;Wertstellung;Name;Verwendungszweck;Umsatz;
15.03.2027;15.03.2027;Zoë Müller;K7M-2QX;1.450,50;H
16.03.2027;16.03.2027;Hausverwaltung;Miete;800,00;S`,
  French: `Date opération;Date de valeur;Libellé;Débit euros;Crédit euros
15/03/2027;14/03/2027;VIR SEPA MULLER K7M-2QX;;1 450,50
16/03/2027;16/03/2027;LOYER;800,00;
;;Solde au 31/03/2027;;2 000,00`,
  Italian: `Data contabile;Valuta;Descrizione;Entrate;Uscite;Divisa
15/03/2027;14/03/2027;Bonifico K7M-2QX;+1.450,50;0,00;EUR
16/03/2027;16/03/2027;Affitto;0,00;-800,00;EUR`,
  Spanish: `F. Valor;Fecha operación;Concepto;Importe (€);Saldo
14/03/2027;15/03/2027;Transferencia K7M-2QX;1.450,50 €;2.800,00 €
16/03/2027;16/03/2027;Alquiler;800,00- €;2.000,00 €`,
  Dutch: `"Datum","Naam / Omschrijving","Af Bij","Bedrag (EUR)","Mededelingen"
"20270315","Z Muller","Bij","1450,50","K7M-2QX"
"20270316","Huur","Af","800,00","maart"`,
  'with marks after the amounts': `Date,Details,Amount
15 Mar 2027,K7M-2QX,"1,450.50 CR"
16 Mar 2027,Rent,800.00 DR`,
  'with a column of types': `Date,Type,Details,Amount
2027-03-15,Credit,K7M-2QX,1450.50
2027-03-16,Debit,Rent,800`,
  'with two dates and a state': `Type,Started Date,Completed Date,Description,Amount,Fee,Currency,State,Balance
TOPUP,2027-03-14 23:10:00,2027-03-15 08:00:01,From Zoe K7M-2QX,1450.5,0,EUR,COMPLETED,2800
TRANSFER,2027-03-16 09:00:00,2027-03-16 09:00:02,Rent,-800,0,EUR,COMPLETED,2000`,
  'with a source and a target': `ID,Status,Direction,Created on,Finished on,Source name,Source amount (after fees),Source currency,Target amount (after fees),Target currency,Reference
T-1,COMPLETED,IN,2027-03-14 10:00:00,2027-03-15 10:00:00,Zoe,1250,GBP,1450.5,EUR,K7M-2QX
T-2,COMPLETED,OUT,2027-03-16 10:00:00,2027-03-16 10:00:00,Us,800,EUR,800,EUR,Rent`,
  'with text that goes on in the next row': `Date;Description;Credit;Debit
2027-03-15;Transfer from Zoe;1450.50;
;K7M-2QX;;
2027-03-16;Rent;;(800.00)`,
  'as the second sheet of a workbook': workbook({
    Account: [['Holder', 'office@example.org']],
    Lines: [
      ['Date', 'Reference', 'Amount'],
      [new Date('2027-03-15'), 'K7M-2QX', 1450.5],
      [new Date('2027-03-16'), 'Rent', -800],
    ],
  }),
}

test.each(Object.entries(STATEMENTS))('a statement %s gives its one transfer', async (_, file) => {
  const text = expect.stringContaining('K7M-2QX') as string
  expect(await read(file)).toMatchObject({
    lines: [{ day: '2027-03-15', amountCents: 145_050, text }],
    outgoing: 1,
    skipped: [],
    questions: [],
  })
})

describe('a row that is not euros in the account says why', () => {
  test.each([
    ['2027-03-15,435,EUR,Pending', /still pending/],
    ['2027-03-15,435,EUR,Reverted', /status is “Reverted”/],
    [',435,EUR,', /no booking date/],
    ['2027-03-15,435,GBP,', /in “GBP”/],
    ['2027-03-15,$435,,', /not in euros/],
    ['2027-03-15,4x5,EUR,', /not an amount/],
    ['2027-03-15,n/a,EUR,', /no amount/],
    ['2027-02-30,435,EUR,', /not a date/],
    ['2027-06-02,435,EUR,', /in the future/],
    ['2027-03-15,435,50,EUR,Completed', /more cells/],
  ])('%s', async (row, reason) => {
    const { lines, skipped } = await read(`Date,Amount,Currency,Status\n${row}`)
    expect(lines).toEqual([])
    expect(skipped).toEqual([{ row: 2, reason: expect.stringMatching(reason) as string }])
  })

  test.each(['Date;Text;Amount (CHF)', 'Währung:;CHF\nDatum;Text;Betrag'])('%s', async (top) => {
    const { skipped } = await read(`${top}\n15.03.2027;K7M-2QX;435.00`)
    expect(skipped[0]?.reason).toContain('CHF')
  })
})

test('a payment that is called a balance is not taken for the account’s', async () => {
  const file = 'Date,Text,Amount\n2027-03-15,Saldo finale K7M-2QX,700\n2027-03-31,Saldo finale,900'
  expect(await amountsIn(file)).toEqual([['2027-03-15', 70_000]])
})

test('full-width figures are figures', async () => {
  expect(await amountsIn('Date,Text,Amount\n2027-03-15,Zoë,４３５')).toEqual([
    ['2027-03-15', 43_500],
  ])
})

test('day or month first is asked, unless any row decides it', async () => {
  const file = 'Date,Text,Amount\n03/04/2027,K7M-2QX,435'
  expect(await read(file)).toMatchObject({
    lines: [],
    questions: [{ about: 'dateOrder', rows: [2] }],
  })
  expect(await amountsIn(file, { dateOrder: 'month-first' })).toEqual([['2027-03-04', 43_500]])
  expect(await amountsIn(`${file}\n13/04/2027,Rent,-800`)).toEqual([['2027-04-03', 43_500]])
})

test('amounts without signs are refused if the balance shows that some went out', async () => {
  const rows = ['2027-03-15,K7M-2QX,435,1435', '2027-03-16,Refund K7M-2QX,400,1035']
  for (const sorted of [rows, rows.toReversed()])
    await expect(read(['Date,Text,Amount,Balance', ...sorted].join('\n'))).rejects.toThrow(
      /no sign/,
    )
})

test('staff say what the columns are when the headings do not', async () => {
  const file = 'Päivä;Viesti;Määrä\n15.03.2027;K7M-2QX;435,00'
  await expect(read(file)).rejects.toThrow('No column is understood as Booking date and Amount')
  const columns = { A: { as: 'date' }, C: { as: 'amount' } } as const
  expect(await read(file, { columns })).toMatchObject({ lines: [{ text: 'K7M-2QX' }], skipped: [] })
})

test('10,000 rows are read, and one more is refused', async () => {
  const file = `Date,Text,Amount\n${'2027-03-15,Rent,-1\n'.repeat(10_000)}`
  expect((await read(file)).outgoing).toBe(10_000)
  await expect(read(`${file}2027-03-15,Rent,-1`)).rejects.toThrow('more than 10,000 rows')
})
