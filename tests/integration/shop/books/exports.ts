import { parse } from 'csv-parse/sync'
import { strFromU8, unzipSync } from 'fflate'
import readExcelFile from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { fetchFees } from '@/features/sales/fees/fetch-fees'
import { modelOf } from '@/lib/db/model'
import { uniqueEmail } from '../../../support/api'
import { done } from '../../../support/desk'
import { goLive } from '../../../support/go-live'
import { booked, START } from '../../../support/journey'
import { answer, asOwner, asStaff, shop } from '../../../support/shop'
import { addCost, workedExample } from './example'

const YEAR = START.slice(0, 4)
const BILLING = { name: 'Ana Studio OÜ', address: 'Pikk 1, Tallinn', country: 'Estonia' }

async function exported(from: string, to: string) {
  const response = await answer('GET', `/api/finance/export?from=${from}&to=${to}`, undefined, {
    Authorization: `JWT ${shop.ownerToken}`,
  })
  expect(response.headers.get('Content-Type')).toBe('application/zip')
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()))
  const workbook = files[`books-${from}-to-${to}.xlsx`]
  const sheets = (await readExcelFile(Buffer.from(workbook))).map(
    ({ sheet, data: [headings, ...rows] }) => [
      sheet,
      rows.map((row) => Object.fromEntries(headings.map((name, place) => [name, row[place]]))),
    ],
  )
  return { files, workbook, ...Object.fromEntries(sheets) }
}

const csvAs = async (caller): Promise<Record<string, string>[]> =>
  parse((await caller('GET', '/payments/export')).text, { columns: true, bom: true })

export function exportsForAccountant() {
  test('the zip has the period’s payments, invoices, costs, margins and PDFs', async () => {
    const { second, ana } = await workedExample()
    const { number } = await done(ana, 'invoice', { billing: BILLING })
    await addCost(second, { name: 'Deposit', actualCents: 25_050, paidDate: `${YEAR}-07-01` })
    await addCost(second, { name: 'Not yet paid' })

    const { files, Payments, Invoices, Costs, Margins } = await exported(`${YEAR}-07-01`, START)
    expect(Payments).toMatchObject([
      {
        ...{ Date: new Date(`${YEAR}-07-22`), Kind: 'Payment', Amount: 1400, Fee: 21.25 },
        ...{ Tour: 'Test tour', 'Departure date': new Date(START), 'Booked by': 'Ana' },
        ...{ Payer: 'Ana Studio OÜ', Country: 'Estonia', 'Invoice number': number },
      },
      { Kind: 'Refund', Amount: -100, Fee: 0, Payer: 'Cy', 'Invoice number': null },
    ])
    expect(Invoices).toMatchObject([{ Number: number, Total: 2000 }])
    expect(Object.keys(files)).toEqual([expect.stringMatching(/\.xlsx$/), Invoices[0].PDF])
    expect(strFromU8(files[Invoices[0].PDF].slice(0, 5))).toBe('%PDF-')
    expect(Costs).toMatchObject([
      { 'For what': 'Hotel', Currency: 'GEL', Planned: 885, 'In the Margins sheet': 900 },
      { 'Planned in euros': 1500, 'Actual in euros': 1620.4, 'In the Margins sheet': 1620.4 },
      { Currency: 'USD', Rate: 1.08, 'In the Margins sheet': 2407.41 },
      { 'For what': 'Deposit', 'Actual in euros': 250.5, 'In the Margins sheet': null },
    ])
    expect(Margins).toMatchObject([
      { Revenue: 3200, Costs: 4927.81, Fees: 44.61, 'Ad spend': 66.67, Margin: -1839.09 },
    ])

    goLive()
    const live = await exported(`${YEAR}-01-01`, START)
    expect([live.Payments, live.Invoices, Object.keys(live.files).length]).toEqual([[], [], 1])
  })

  test('what people typed stays text', async () => {
    const name = '=HYPERLINK("a","<b>&ნინო")'
    const { departure } = await booked({ name })
    await addCost(departure, { name: '0012', supplier: '+1+1\u0007' })
    const { workbook, Payments, Costs } = await exported(`${YEAR}-01-01`, START)
    expect([Payments[0].Payer, Costs[0]['For what'], Costs[0].Supplier]).toEqual([
      name,
      '0012',
      '+1+1',
    ])
    for (const part of Object.values(unzipSync(workbook)))
      expect(strFromU8(part)).not.toMatch(/<f[ >]/)
    expect((await csvAs(asOwner))[0].Payer).toBe(`'${name}`)
  })

  test('the CSV keeps its columns, gains the others, and shows fees only to owners', async () => {
    await booked()
    expect(await csvAs(asOwner)).toMatchObject([{ Fee: '', 'Fee note': 'Not known yet' }])
    await fetchFees(shop.payload)
    const [[own], [ofStaff]] = [await csvAs(asOwner), await csvAs(asStaff)]
    expect(Object.keys(ofStaff).join()).toBe(
      'Date,Kind,Amount,Currency,Method,Provider’s id,Booking,Booked by,Mode,Recorded at,Note,' +
        'Tour,Departure date,Payer,Country,Fee,Fee note,Invoice number',
    )
    expect(own).toMatchObject({ Amount: '300', Fee: '4.75', 'Departure date': START })
    expect(ofStaff).toEqual({ ...own, Fee: '' })
  })

  test('after a hand-over, each payment has its own payer’s name and invoice', async () => {
    const guest = await booked({ name: 'Ana' })
    const { number } = await done(guest, 'invoice', { billing: BILLING })
    await done(guest, 'hand-over', { name: 'Bo', email: uniqueEmail() })
    await guest.transfer(1000)
    expect(await csvAs(asOwner)).toMatchObject([
      { Payer: 'Ana Studio OÜ', Country: 'Estonia', 'Invoice number': number },
      { Payer: 'Bo', Country: '', 'Invoice number': '' },
    ])
  })

  test('it needs both days, and takes 10,000 entries and no more', async () => {
    expect((await asOwner('GET', '/finance/export?from=2020-01-01')).json.fields).toHaveProperty(
      'to',
    )
    const entries = Array.from({ length: 10_001 }, (_, index) => ({
      ...{ kind: 'charge', provider: 'cash', providerId: `${index}`, mode: 'simulated' },
      ...{ amountCents: 101, currency: 'eur', createdAt: new Date() },
      paidAt: new Date(index ? '2020-01-01T12:00Z' : '2020-01-02T12:00Z'),
    }))
    await modelOf(shop.payload, 'payments').collection.insertMany(entries)
    const { status, json } = await asOwner('GET', '/finance/export?from=2020-01-01&to=2020-01-02')
    expect([status, json.message]).toEqual([400, expect.stringContaining('10,001 ledger entries')])
    expect((await exported('2020-01-01', '2020-01-01')).Payments).toHaveLength(10_000)
  })

  test('it refuses more than 2,000 invoices', async () => {
    const invoices = modelOf(shop.payload, 'invoices').collection
    const invoice = { kind: 'invoice', mode: 'simulated', issueDate: '2019-06-01' }
    await invoices.insertMany(
      Array.from({ length: 2001 }, (_, index) => ({ ...invoice, number: `MANY-${index}` })),
    )
    const { status, json } = await asOwner('GET', '/finance/export?from=2019-01-01&to=2019-12-31')
    await invoices.deleteMany({ issueDate: '2019-06-01' })
    expect([status, json.message]).toEqual([400, expect.stringContaining('2,001 invoices')])
  })
}
