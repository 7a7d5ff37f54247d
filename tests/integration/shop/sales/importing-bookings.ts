import { expect, test } from 'vitest'
import { saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import { addDays } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { tourToImport, upload } from '../../../support/booking-files'
import { datedDeparture, START } from '../../../support/journey'
import {
  asOwner,
  asStaff,
  availability,
  newRequest,
  records,
  shop,
  traveller,
} from '../../../support/shop'

const imports = async () => (await records('audit-log', { action: 'import' })).length

export function importingBookings() {
  test('a row becomes a confirmed booking with its seats, statement and dated payment', async () => {
    const { row, bookings, departure, tour } = await tourToImport({ singleSupplementCents: 20_000 })
    const before = await imports()
    const more = {
      'Single rooms': 1,
      'Other travellers': 'Bo Ruiz',
      Reference: 'OLD-7',
      Diet: 'No walnuts',
    }
    const listed = row({
      Tour: tour.slug.toUpperCase(),
      Email: '',
      Travellers: 1,
      Price: '',
      Paid: '',
    })
    expect(await upload([row(more), listed])).toMatchObject({ added: 2, unchanged: 0, skipped: [] })

    const [booking, unpaid] = await bookings()
    expect(booking).toMatchObject({
      ...{
        status: 'confirmed',
        mode: 'simulated',
        groupSize: 2,
        singleRooms: 1,
        dueCents: 130_000,
      },
      ...{ notes: 'Earlier reference: OLD-7', specialRequests: 'No walnuts' },
      travellers: [{ isBooker: true }, { name: 'Bo Ruiz' }],
    })
    expect((await asStaff('GET', `/bookings/${booking.id}/statement`)).json).toMatchObject({
      lines: [{ amountCents: 170_000 }, { label: 'Single room', amountCents: 20_000 }],
      ...{ totalCents: 190_000, paidCents: 60_000, dueCents: 130_000 },
      schedule: [
        { dueDate: '2026-03-14', amountCents: 60_000 },
        { dueDate: addDays(START, -60), amountCents: 130_000 },
      ],
    })
    expect(await records('payments', { booking: booking.id })).toMatchObject([
      { provider: 'elsewhere', amountCents: 60_000, paidAt: expect.stringMatching(/^2026-03-14/) },
    ])
    expect(unpaid).toMatchObject({ priceCents: 100_000, nextDueDate: addDays(START, -60) })
    expect(await records('payments', { booking: unpaid.id })).toEqual([])
    expect((await availability(departure)).seatsLeft).toBe(5)
    expect(await imports()).toBe(before + 1)
    const stored = await modelOf(shop.payload, 'bookings').findOne({ _id: booking.id }).lean()
    expect(JSON.stringify(stored)).not.toContain('walnuts')
  })

  test('an ordinary save finds nothing to put right in an imported booking', async () => {
    const { row, bookings } = await tourToImport()
    await upload([row()])
    const [booking] = await bookings()
    const req = await newRequest()
    const saved = await withBooking(req, booking.id, (stored) => saveBooking(req, stored))
    expect(saved).toEqual({ ...booking, updatedAt: saved.updatedAt })
  })

  test('each skipped row is named, and the preview says the same and stores nothing', async () => {
    const { row, bookings, tour } = await tourToImport({ capacity: 3 })
    for (const later of [10, 10, 20]) await datedDeparture({ tour: tour.id }, later)
    const cancelled = (await records('departures', { tour: tour.id })).at(-1)
    await asOwner('POST', `/departures/${cancelled.id}/cancel`, { choices: {} })
    const good = row()
    const bad: [object, RegExp][] = [
      [row(), /has 1 free seat, and the row needs 2/],
      [good, /duplicate of row 2/],
      [row({ Tour: 'Atlantis' }), /no tour “Atlantis”/],
      [row({ 'Start date': addDays(START, 1) }), /no departure that starts on 11 October/],
      [row({ 'Start date': addDays(START, 10) }), /More than one departure/],
      [row({ 'Start date': addDays(START, 20) }), /is cancelled/],
      [row({ Email: 'ana@' }), /not a valid email/],
      [row({ Name: '' }), /no name/],
      [row({ Travellers: 0 }), /whole number from 1/],
      [row({ Price: '$1,900' }), /not in euros/],
      [row({ Price: '483.333' }), /three decimals/],
      [row({ Price: '1.9', Paid: 0 }), /reads as €1.90, but may mean €1,900/],
      [row({ Paid: '1.2' }), /paid is ambiguous/],
      [row({ Paid: 2000 }), /more than the price/],
      [row({ 'Paid on': '2099-01-01' }), /in the future/],
      [row({ Status: 'Cancelled' }), /status is “Cancelled”/],
    ]
    const file = [good, ...bad.map(([cells]) => cells), row({ Travellers: 1 })]
    const skipped = bad.map(([, reason], at) => ({
      row: at + 3,
      reason: expect.stringMatching(reason),
    }))
    const before = await imports()

    const { columns, firstRows, ...preview } = await upload(file, { preview: true })
    expect(preview).toMatchObject({
      added: 2,
      skipped,
      totals: { travellers: 3, paidCents: 120_000 },
    })
    expect([await bookings(), await imports()]).toEqual([[], before])
    expect(await upload(file)).toEqual(preview)
  })

  test('an ambiguous date imports nothing until staff answer', async () => {
    const { row, bookings } = await tourToImport()
    const file = [row({ 'Paid on': '03/04/2026' })]
    expect(await upload(file)).toMatchObject({
      added: 0,
      skipped: [{ row: 2 }],
      questions: [
        {
          about: 'dateOrder',
          rows: [2],
          text: expect.stringContaining('3 April 2026 or 4 March 2026'),
        },
      ],
    })
    expect(await upload(file, { dateOrder: 'month-first' })).toMatchObject({
      added: 1,
      questions: [],
    })
    const [{ id }] = await bookings()
    expect((await records('payments', { booking: id }))[0].paidAt).toMatch(/^2026-03-04/)
  })

  test('a past departure takes bookings, and their undated money does not count as today’s', async () => {
    const { row, bookings } = await tourToImport({ startDate: '2025-05-13', endDate: '2025-05-18' })
    expect(await upload([row({ 'Start date': '13.05.2025', 'Paid on': '' })])).toMatchObject({
      added: 1,
    })
    const [{ id }] = await bookings()
    expect((await records('payments', { booking: id }))[0].paidAt).toMatch(/^2025-05-13/)
  })

  test('two imports and some checkouts at once sell no seat twice', async () => {
    const { row, bookings, departure } = await tourToImport()
    const [one, other] = [0, 1].map(() => Array.from({ length: 3 }, () => row()))
    await traveller(departure).hold()
    await Promise.all([
      upload(one),
      upload(other),
      upload(one),
      ...[1, 2, 3].map(() => traveller(departure).hold()),
    ])
    const all = await bookings()
    expect(all.reduce((sum, { groupSize }) => sum + groupSize, 0)).toBe(8)
    expect(new Set(all.map(({ email }) => email)).size).toBe(all.length)
    expect((await availability(departure)).seatsLeft).toBe(0)
  })

  test('a file without the needed columns, or a mistyped option, is refused', async () => {
    expect(await upload('Name,Email\nAna,ana@example.org')).toMatchObject({
      status: 400,
      message: expect.stringContaining('Tour and Start date'),
      columns: [{ meaning: 'name' }, { meaning: 'email' }],
    })
    for (const options of [{ preview: 'maybe' }, { dateOrder: 'us' }, { columns: '{"A":1}' }])
      expect(await upload('Name,Tour,Start date', options)).toMatchObject({ status: 400 })
  })
}
