import { expect, test } from 'vitest'
import { eraseBooking } from '@/features/sales/bookings/erase-booking'
import { addDays } from '@/lib/base/day'
import { uniqueEmail } from '../../../support/api'
import { tourToImport, upload } from '../../../support/booking-files'
import { datedDeparture, START } from '../../../support/journey'
import { asOwner, asStaff, newRequest, traveller } from '../../../support/shop'

export function importingAgain() {
  test('a file that was saved again, reordered and extended adds only its new row', async () => {
    const { row } = await tourToImport()
    const rows = [row({ Reference: '007', Phone: '0171 555' }), row({ Email: '' })]
    await upload(rows)
    const resaved = rows.toReversed().map((cells) => ({
      ...cells,
      Name: cells.Name.toUpperCase(),
      Email: cells.Email.toUpperCase(),
      'Start date': START.split('-').reverse().join('.'),
      ...{ Price: '1.900,00 €', Paid: '€600.00', 'Paid on': '3/14/26' },
      ...('Reference' in cells && { Reference: '7', Phone: '171555' }),
    }))
    expect(await upload([row(), ...resaved])).toMatchObject({
      added: 1,
      unchanged: 2,
      skipped: [],
      notes: [],
    })
  })

  test('nothing comes back after it was amended, moved, cancelled, handed over or erased', async () => {
    const { row, bookings, tour, departure } = await tourToImport({ capacity: 30 })
    const rows = Array.from({ length: 5 }, () => row())
    await upload(rows)
    const ids = (await bookings()).map(({ id }) => id)
    const actions: [string, object][] = [
      ['add-traveller', {}],
      ['move', { departureId: await datedDeparture({ tour: tour.id }, 30) }],
      ['cancel', {}],
      ['hand-over', { name: 'Cy Doe', email: uniqueEmail() }],
    ]
    for (const [at, [name, body]] of actions.entries()) {
      const reply = await asOwner('POST', `/bookings/${ids[at]}/${name}`, { key: name, ...body })
      expect(reply.status, reply.text).toBe(200)
    }
    await eraseBooking(await newRequest(), ids[4])
    expect(await upload(rows)).toMatchObject({ added: 0, unchanged: 5, skipped: [] })

    await asStaff('PATCH', `/departures/${departure}`, { startDate: addDays(START, 1) })
    expect(await upload(rows)).toMatchObject({ added: 0, unchanged: 5, skipped: [] })
  })

  test('two different rows for one person both count, in one file or in an extended one', async () => {
    const { row } = await tourToImport()
    const first = row()
    const second = { ...first, 'Paid on': '2026-04-20' }
    const third = { ...first, Travellers: 1, Price: 950 }
    expect(await upload([first, second])).toMatchObject({ added: 2 })
    expect(await upload([third, second, first])).toMatchObject({
      added: 1,
      unchanged: 2,
      questions: [],
    })
  })

  test('a row that may be an edited one is asked about', async () => {
    const { row, bookings } = await tourToImport()
    const first = row()
    await upload([first])
    const [{ reference }] = await bookings()
    const edited = [{ ...first, Paid: 1900 }]
    expect(await upload(edited)).toMatchObject({
      added: 0,
      skipped: [{ row: 2, reason: expect.stringContaining(reference) }],
      questions: [{ about: 'addSimilar', rows: [2] }],
    })
    expect(await upload(edited, { addSimilar: false })).toMatchObject({ added: 0, questions: [] })
    expect(await upload(edited, { addSimilar: true })).toMatchObject({ added: 1 })
    expect(await upload(edited, { addSimilar: true })).toMatchObject({ added: 0, unchanged: 1 })
  })

  test('the file’s own references tell an edited row from a second booking', async () => {
    const { row } = await tourToImport()
    const first = row({ Reference: 'A1' })
    await upload([first])
    expect(await upload([{ ...first, Paid: 1900 }])).toMatchObject({
      unchanged: 1,
      notes: [{ row: 2 }],
    })
    expect(await upload([{ ...first, Reference: 'A2', Travellers: 1 }])).toMatchObject({ added: 1 })
  })

  test('someone who has booked on the site is not added again', async () => {
    const { row, departure } = await tourToImport()
    const { email } = await traveller(departure).book()
    const same = row({ Name: 'Nino Beridze', Email: email, Travellers: 1, Price: 1000, Paid: 300 })
    expect(await upload([same])).toMatchObject({ added: 0, unchanged: 1 })
    expect(await upload([row({ Email: email })])).toMatchObject({
      added: 0,
      questions: [{ rows: [2] }],
    })
  })
}
