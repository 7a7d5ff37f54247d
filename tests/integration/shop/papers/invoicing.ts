import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { eraseOldInvoices } from '@/features/sales/invoices/personal-data'
import { unique, uniqueEmail } from '../../../support/api'
import { done, enteredBooking } from '../../../support/desk'
import { goLive } from '../../../support/go-live'
import { COMPANY, pdfAt, readPdf, setGlobal } from '../../../support/papers'
import { ask, collectionsHolding } from '../../../support/people'
import {
  asOwner,
  asStaff,
  call,
  newDeparture,
  records,
  runAllJobs,
  shop,
  tokenIn,
  traveller,
} from '../../../support/shop'
import { invoicesOf, OCTOBER, on, onToday } from './scene'

const billing = { name: 'Studio Nino', address: '1 Rustaveli Avenue\nTbilisi', taxId: 'GE123' }

async function booked(details = {}) {
  on('2031-03-01')
  return traveller(await newDeparture(OCTOBER), details).book()
}

async function invoiced(details = {}, more = {}) {
  const guest = await booked(details)
  const { id, number } = await done(guest, 'invoice', { billing, ...more })
  return { guest, id, number }
}

const textOf = ({ id }) => readPdf(`/invoices/${id}/pdf`)
const totals = (invoices) => invoices.map(({ totalCents }) => totalCents)

export function invoicing() {
  test('prints the statement, is mailed, and stays the same whatever changes later', async () => {
    await setGlobal('site', { company: COMPANY })
    const { guest, id, number } = await invoiced({ groupSize: 2 })
    expect(number).toMatch(/^TRIAL-2031-\d{4}$/)
    const before = await pdfAt(`/invoices/${id}/pdf`)
    const text = await textOf({ id })
    for (const words of [
      `Invoice No. ${number} · 1 March 2031`,
      'Simulated: no real money moves',
      'Beton Reisen GmbH',
      'ATU11111111',
      'Studio Nino',
      'GE123',
      'Test tour, 1–7 October 2031',
      'Seat, 2 × €1,000 €2,000.00 Total €2,000.00',
      'Balance, due 2 August 2031 €1,400',
      'DE89 3704',
    ])
      expect(text).toContain(words)
    expect(await guest.mails('invoice')).toMatchObject([
      { attachments: [{ filename: `invoice-${number}.pdf` }] },
    ])

    await setGlobal('site', { name: 'Other', company: { legalName: 'Renamed KG' } })
    await asStaff('PATCH', `/bookings/${guest.id}`, { name: 'Someone else' })
    await guest.transfer(1000)
    expect((await pdfAt(`/invoices/${id}/pdf`)).equals(before)).toBe(true)
    await expect(
      shop.payload.update({ collection: 'invoices', id, data: { totalCents: 1 } }),
    ).rejects.toThrow('cannot be changed')
    await expect(shop.payload.delete({ collection: 'invoices', id })).rejects.toThrow(
      'cannot be changed',
    )
  })

  // By hand, at 22%: 1,000.00 ÷ 1.22 = 819.67; 1,033.33 ÷ 1.22 = 846.99; 933.33 ÷ 1.22 = 765.02;
  // and the 20.00 that is kept ÷ 1.22 = 16.39.
  test('amendments and refunds make further invoices and credit notes, with VAT to the cent', async () => {
    await setGlobal('invoice-settings', { tax: 'vat', vatPercent: 22 })
    const { guest, id, number } = await invoiced()
    await setGlobal('invoice-settings', { vatPercent: 10 })
    await done(guest, 'charge', { label: 'Drone permit', amountCents: 3333 })
    await invoicesOf(guest)
    await guest.refund(10_000)
    await runAllJobs()
    await invoicesOf(guest)
    await guest.act('cancel')
    expect(await invoicesOf(guest), 'while the owner has yet to decide').toHaveLength(3)
    await done(guest, 'approve-refund', { refundCents: 18_000, reason: 'Agreed' })

    const all = await invoicesOf(guest)
    expect(all.map(({ kind, totalCents, taxCents }) => [kind, totalCents, taxCents])).toEqual([
      ['invoice', 100_000, 18_033],
      ['invoice', 3333, 601],
      ['credit-note', -10_000, -1803],
      ['credit-note', -91_333, -16_470],
    ])
    expect((await guest.statement()).totalCents).toBe(2000)
    expect(all.slice(1).map(({ refersTo }) => refersTo)).toEqual([id, id, id])
    expect(await textOf(all[0])).toContain('VAT at 22% Amount Seat €819.67 €180.33 €1,000.00')
    expect(await textOf(all[1])).toContain('Drone permit €27.32 €6.01 €33.33')
    expect(await textOf(all[2])).toMatch(
      new RegExp(`Credit note.*Refers to Invoice ${number} of 1 March 2031.*Goodwill`),
    )
  })

  test('the margin scheme prints its wording and no VAT, and a pro forma says what it is', async () => {
    await setGlobal('invoice-settings', { tax: 'margin-scheme', isProForma: true, prefix: 'CT' })
    const { id, number } = await invoiced({}, { billing: { ...billing, name: '=SUM(A1)' } })
    expect(number).toBe('TRIAL-PF-CT-2031-0001')
    const text = await textOf({ id })
    expect(text).toMatch(/Pro forma invoice.*not a tax document.*Margin scheme — Travel agents/)
    expect(text).not.toContain('VAT at')

    const csv = await asStaff('GET', '/invoices/export?from=2031-03-01&to=2031-03-01')
    expect(
      parse(csv.text, { columns: true, bom: true }).filter((row) => row.Number === number),
    ).toMatchObject([
      {
        Buyer: "'=SUM(A1)",
        'VAT or tax number': 'GE123',
        'Pro forma': 'Yes',
        Line: 'Seat',
        Total: '1000',
      },
    ])
    expect((await asStaff('GET', '/invoices/export?from=2031-03-02')).text).not.toContain(number)
  })

  test('asking again issues nothing, and other details need a replacement', async () => {
    const { guest, id, number } = await invoiced({}, { key: 'one' })
    expect(await done(guest, 'invoice', { billing, key: 'one' })).toMatchObject({ id })
    expect(await done(guest, 'invoice', { billing })).toMatchObject({ id })
    const corrected = { billing: { ...billing, address: '2 Rustaveli Avenue' } }
    for (const more of [{}, { key: 'one' }, { replace: true, revision: 0 }])
      expect((await guest.act('invoice', { ...corrected, ...more })).status).toBe(409)
    expect((await guest.byLink('POST', 'billing', corrected)).status).toBe(409)
    expect(
      (await guest.act('invoice', { ...corrected, replace: true, preview: true })).status,
    ).toBe(400)

    for (let click = 0; click < 2; click++)
      await done(guest, 'invoice', { ...corrected, replace: true, key: 'two' })
    await done(guest, 'charge', { label: 'Visa', amountCents: 500 })
    const all = await invoicesOf(guest)
    expect(totals(all)).toEqual([100_000, -100_000, 100_000, 500])
    expect(await textOf(all[1])).toMatch(new RegExp(`1 Rustaveli.*Cancels Invoice ${number}`))
    expect(all[3]).toMatchObject({
      refersTo: all[2].id,
      billing: { address: '2 Rustaveli Avenue' },
    })
  })

  test('is issued by itself on confirmation, once it has billing details from checkout or later', async () => {
    await setGlobal('invoice-settings', { issuing: 'on-confirmation' })
    on('2031-03-01')
    const departure = await newDeparture(OCTOBER)
    const early = traveller(departure)
    await early.hold({}, { billing })
    expect(await invoicesOf(early)).toEqual([])
    await early.book()
    expect(await invoicesOf(early)).toMatchObject([{ billing, totalCents: 100_000 }])

    const late = await traveller(departure).book()
    expect(await invoicesOf(late)).toEqual([])
    expect(await onToday('Invoices to issue', late.id)).toBe(
      '€1,000. It waits for the billing details.',
    )
    expect(
      (await late.byLink('POST', 'billing', { billing: { name: 'Nino' } })).json.fields,
    ).toHaveProperty(['billing.address'])
    await late.byLink('POST', 'billing', { billing })
    const [invoice] = await invoicesOf(late)
    expect(await onToday('Invoices to issue', late.id)).toBeUndefined()
    const token = tokenIn((await late.mails('invoice'))[0])
    expect(await readPdf(`/my-booking/paper?token=${token}&id=${invoice.id}`, {})).toContain(
      invoice.number,
    )
  })

  test('waits for the whole price, or for staff, as the owner has chosen', async () => {
    const guest = await booked()
    await guest.byLink('POST', 'billing', { billing })
    expect(await invoicesOf(guest)).toEqual([])
    expect(await onToday('Invoices to issue', guest.id)).toBe('€1,000, for Studio Nino')
    await setGlobal('invoice-settings', { issuing: 'when-paid' })
    await guest.transfer(69_999)
    expect(await invoicesOf(guest)).toEqual([])
    await guest.transfer(1)
    expect(totals(await invoicesOf(guest))).toEqual([100_000])
  })

  test('a real one waits for the company and the tax, and has a series of its own', async () => {
    on('2031-03-01')
    goLive()
    const guest = await enteredBooking({}, OCTOBER)
    const refusal = async () => (await guest.act('invoice', { billing })).json.message
    await setGlobal('site', { company: { ...COMPANY, isSample: true } })
    expect(await refusal()).toContain('legal name and address')
    await setGlobal('site', { company: { isSample: false } })
    expect(await refusal()).toContain('choose the tax')
    await setGlobal('invoice-settings', { tax: 'none' })
    const { id, number } = await done(guest, 'invoice', { billing })
    expect(number).toBe('2031-0001')
    expect(await textOf({ id })).not.toContain('no real money')
  })

  test('after a hand-over each holder has their own, and a credit goes to who was invoiced', async () => {
    const { guest, id } = await invoiced()
    const email = uniqueEmail()
    await done(guest, 'hand-over', { name: 'Ion Popa', email })
    await done(guest, 'charge', { label: 'Name change', amountCents: 4000 })
    expect(await invoicesOf(guest)).toHaveLength(1)
    const token = tokenIn((await records('messages', { to: email }))[0])
    expect((await call('GET', `/my-booking/paper?token=${token}&id=${id}`)).status).toBe(404)
    await call('POST', `/my-booking/billing?token=${token}`, {
      billing: { name: 'Ion Popa', address: 'Iași' },
    })
    expect(await textOf((await invoicesOf(guest))[1])).not.toContain('Nino')

    await done(guest, 'cancel', { refundCents: 30_000, reason: 'Agreed' })
    expect(
      (await invoicesOf(guest)).map(({ billing, totalCents }) => [billing.name, totalCents]),
    ).toEqual([
      ['Studio Nino', 100_000],
      ['Ion Popa', 4000],
      ['Ion Popa', -4000],
      ['Studio Nino', -100_000],
    ])
    expect(await records('messages', { to: email, kind: 'invoice' })).toHaveLength(2)
  })

  test('a form from before the billing details or the holder changed does nothing', async () => {
    const guest = await booked()
    const changes = [
      () => guest.byLink('POST', 'billing', { billing: { ...billing, name: 'Right GmbH' } }),
      () => done(guest, 'hand-over', { name: 'Ion Popa', email: uniqueEmail() }),
    ]
    for (const change of changes) {
      const { revision } = await guest.booking()
      await change()
      for (const action of ['invoice', 'billing'])
        expect((await guest.act(action, { billing, revision })).json.code).toBe('booking-changed')
    }
    expect((await guest.booking()).billing?.address).toBeUndefined()
  })

  test('a move at the same price, or accepted new dates, replace it with one for the new trip', async () => {
    const { guest } = await invoiced()
    const departureId = await newDeparture({ startDate: '2031-11-01', endDate: '2031-11-07' })
    await done(guest, 'move', { departureId })
    await invoicesOf(guest)
    await asStaff('PATCH', `/departures/${departureId}`, { endDate: '2031-11-08' })
    expect(await invoicesOf(guest)).toHaveLength(3)
    await done(guest, 'accept-dates')
    expect(
      (await invoicesOf(guest)).map(({ service, totalCents }) => [service, totalCents]),
    ).toEqual([
      ['Test tour, 1–7 October 2031', 100_000],
      ['Test tour, 1–7 October 2031', -100_000],
      ['Test tour, 1–7 November 2031', 100_000],
      ['Test tour, 1–7 November 2031', -100_000],
      ['Test tour, 1–8 November 2031', 100_000],
    ])
  })

  test('an earlier holder’s credit note has nothing that was typed about the new one', async () => {
    const { guest } = await invoiced()
    await done(guest, 'hand-over', { name: 'Bob', email: uniqueEmail() })
    await done(guest, 'charge', { label: 'Bob’s illness', amountCents: -5000 })
    expect((await invoicesOf(guest))[1].lines).toEqual([{ label: 'Discount', amountCents: -5000 }])
  })

  test('an invoiced hold that lapses is on Today until it is cancelled and credited', async () => {
    on('2031-03-01')
    const guest = await enteredBooking({}, OCTOBER)
    await done(guest, 'invoice', { billing })
    on('2031-03-20')
    await runAllJobs()
    expect(await onToday('Invoices to issue', guest.id)).toContain('its hold has ended')
    await done(guest, 'cancel')
    expect(totals(await invoicesOf(guest))).toEqual([100_000, -100_000])
    expect(await onToday('Invoices to issue', guest.id)).toBeUndefined()
  })

  test('an erasure leaves it and says until when, and then it goes by itself', async () => {
    const address = unique('Street')
    const { guest, id, number } = await invoiced({}, { billing: { ...billing, address } })
    on('2031-12-01')
    expect((await ask('export', guest.email)).invoices).toMatchObject([{ number }])
    expect((await ask('erase', guest.email)).waiting).toEqual([
      expect.stringMatching(`^Invoice ${number} stays.*31 December 2041`),
    ])
    expect(await collectionsHolding(address)).toEqual(['invoices'])
    on('2041-12-31')
    await eraseOldInvoices(shop.payload)
    expect(await textOf({ id })).toContain(address)
    on('2042-01-01')
    await eraseOldInvoices(shop.payload)
    for (const value of [address, guest.email]) expect(await collectionsHolding(value)).toEqual([])
    expect((await asOwner('GET', `/invoices/${id}`)).json).toMatchObject({
      number,
      totalCents: 100_000,
    })
    expect((await asOwner('GET', `/invoices/${id}/pdf`)).status).toBe(410)
  })
}
