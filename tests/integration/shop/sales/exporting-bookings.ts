import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { tourToImport, upload } from '../../../support/booking-files'
import { done, enteredBooking } from '../../../support/desk'
import { START } from '../../../support/journey'
import { asStaff, records, traveller } from '../../../support/shop'

const exported = async (query: string) => (await asStaff('GET', `/bookings/export?${query}`)).text
const rowsOf = (text: string) => parse<Record<string, string>>(text, { columns: true, bom: true })

export function exportingBookings() {
  test('follows the list’s filter and search, is logged, and has no sealed details', async () => {
    const { row, departure, tour } = await tourToImport()
    await upload([row({ Name: '=Zoë', 'Other travellers': 'Bo Ruiz', Price: '1900.50' })])
    await traveller(departure, { specialRequests: 'No walnuts' }).book()
    const filter = `where[or][0][and][0][departure][equals]=${departure}`
    const text = await exported(filter)
    expect(text).not.toContain('walnuts')
    expect(rowsOf(text)).toMatchObject([
      {
        ...{
          Name: "'=Zoë",
          Status: 'Confirmed',
          Tour: tour.title,
          'Start date': START,
          'Other travellers': 'Bo Ruiz',
        },
        ...{ Price: '1900.5', Paid: '600', 'Paid on': '2026-03-14', 'Still to pay': '1300.5' },
      },
      { Name: 'Nino Beridze', Paid: '300' },
    ])
    expect(rowsOf(await exported(`${filter}&search=nino`))).toHaveLength(1)
    expect((await records('audit-log', { action: 'export' })).at(-1).summary).toBe(
      'A list of 1 booking',
    )
    for (const bad of ['where[nothing][equals]=1', 'where=1'])
      expect((await asStaff('GET', `/bookings/export?${bad}`)).status).toBe(400)
  })

  test('gives the day of the last payment that was not corrected', async () => {
    const guest = await enteredBooking()
    await done(guest, 'transfer', { amountCents: 30_000, date: '2026-03-14' })
    await done(guest, 'transfer', { amountCents: 5000, date: '2026-04-01' })
    const [mistake] = await records('payments', { booking: guest.id, amountCents: 5000 })
    await asStaff('POST', `/payments/${mistake.id}/correct`, { reason: 'Another booking’s' })
    expect(rowsOf(await exported(`search=${guest.reference}`))).toMatchObject([
      { Paid: '300', 'Paid on': '2026-03-14' },
    ])
  })

  test('importing it adds nothing, whatever state its bookings are in', async () => {
    const { row, departure } = await tourToImport()
    await upload([row()])
    await (await traveller(departure).book()).act('cancel')
    await traveller(departure).hold()
    const all = (await records('bookings')).length
    expect(await upload(await exported(''))).toMatchObject({
      added: 0,
      unchanged: all,
      skipped: [],
    })
  })

  test('another site can import it', async () => {
    const [here, there] = [await tourToImport(), await tourToImport()]
    await upload([here.row({ 'Other travellers': 'Bo Ruiz', 'Single rooms': 1 })])
    const [cells] = rowsOf(await exported(`where[departure][equals]=${here.departure}`))
    await upload([{ ...cells, Reference: 'XXX-XXX', Tour: there.tour.title }])
    const [{ name, schedule, paidCents, singleRooms }] = await here.bookings()
    expect(await there.bookings()).toMatchObject([{ name, schedule, paidCents, singleRooms }])
  })
}
