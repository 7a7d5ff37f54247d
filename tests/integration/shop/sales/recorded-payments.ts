import { expect, test } from 'vitest'
import { addDays } from '@/lib/base/day'
import { operatorDay } from '@/lib/env/operator-day'
import { unique } from '../../../support/api'
import { done, enteredBooking, ledgerRows } from '../../../support/desk'
import { goTo, START } from '../../../support/journey'
import { ask, collectionsHolding } from '../../../support/people'
import {
  asOwner,
  asStaff,
  DAY,
  passTime,
  records,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'

const day = (daysBefore: number) => addDays(START, -daysBefore)

const report = async (name: string, date: string) =>
  (await asStaff('GET', `/analytics/${name}?dateFrom=${date}&dateTo=${date}`)).json

const paidInFunnel = async (date: string) =>
  (await report('funnel', date)).byTour.find(({ key }) => key === shop.tour).paidCents

const correct = async ({ id }) => {
  const [entry] = await records('payments', { booking: id })
  return asStaff('POST', `/payments/${entry.id}/correct`, { reason: 'Twice' })
}

export function recordedPayments() {
  test('one with an earlier date counts on that day everywhere, and need not mail anyone', async () => {
    const date = addDays(operatorDay(), -40)
    const guest = await enteredBooking({}, { timeZone: 'Pacific/Kiritimati' })
    const payment = { amountCents: 30_000, date, note: 'Old system', method: 'elsewhere' }
    const { rows } = await done(guest, 'transfer', { ...payment, mail: false })
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', method: 'elsewhere' })
    expect(await records('messages', { cause: guest.id })).toEqual([])

    const [label] = rows.find(([label]) => label.startsWith('Payment'))
    expect(label).toMatch(new RegExp(`^Payment, ${Number(date.slice(8))} .*\\(Paid elsewhere\\)$`))
    const [row] = await ledgerRows(guest, `from=${date}&to=${date}`)
    expect(row).toMatchObject({ Date: date, Method: 'Paid elsewhere', Note: 'Old system' })
    expect(operatorDay(new Date(row['Recorded at']))).toBe(operatorDay())
    expect(await ledgerRows(guest, `from=${addDays(date, 1)}`)).toEqual([])
    expect((await report('revenue', date)).revenueCents).toBe(30_000)
    expect((await report('revenue', operatorDay())).revenueCents).toBe(0)
    expect([await paidInFunnel(date), await paidInFunnel(operatorDay())]).toEqual([30_000, 0])
    const allTime = await asStaff('GET', `/analytics/revenue?dateTo=${operatorDay()}`)
    expect(allTime.json.revenueCents).toBe(30_000)

    expect((await correct(guest)).status).toBe(200)
    expect((await report('revenue', date)).revenueCents).toBe(0)
    expect((await report('revenue', operatorDay())).revenueCents).toBe(0)
    expect((await guest.booking()).soldAt).toBeNull()
  })

  test('one that is too small gives its method to the booking that staff then confirm', async () => {
    const guest = await enteredBooking()
    await done(guest, 'transfer', { amountCents: 10_000, method: 'cash' })
    await done(guest, 'confirm', {})
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', method: 'cash' })
  })

  test.each([day(119), '2020-02-30', '0026-01-01', '1.2.2020'])(
    'the date %s is refused',
    async (date) => {
      goTo(120)
      const guest = await enteredBooking()
      const { status, json } = await guest.act('transfer', { amountCents: 100, key: 'a', date })
      expect([status, Object.keys(json.fields)]).toEqual([400, ['date']])
      expect(await guest.ledger()).toEqual([])
    },
  )

  test('money that was paid elsewhere is refunded by hand', async () => {
    const guest = await enteredBooking()
    await done(guest, 'transfer', { amountCents: 30_000, method: 'elsewhere' })
    await guest.refund(5000)
    expect(await guest.refunds()).toMatchObject([{ status: 'owed', amountCents: 5000 }])
  })

  test.each([
    ['came within the hold', 114, 0, 'confirmed', []],
    ['came after the hold', 112, 0, 'expired', ['late-transfer']],
    ['came within the hold, whose seats are gone', 114, 8, 'expired', ['late-transfer']],
  ])('money on a lapsed booking that %s', async (_, paid, sold, status, codes) => {
    goTo(120)
    const guest = await enteredBooking()
    passTime(10 * DAY)
    await runJobs()
    if (sold) await traveller(guest.departure, { groupSize: sold }).book()
    await done(guest, 'transfer', { amountCents: 30_000, date: day(paid) })
    const booking = await guest.booking()
    expect(booking.status).toBe(status)
    expect(((booking.alerts ?? []) as { code: string }[]).map(({ code }) => code)).toEqual(codes)
  })

  test('a note is exported and erased with the person', async () => {
    const guest = await enteredBooking()
    const note = unique('From his aunt')
    await done(guest, 'transfer', { amountCents: 100_000, note })
    expect((await ask('export', guest.email)).bookings[0].payments).toMatchObject([{ note }])
    goTo(-10)
    expect((await ask('erase', guest.email)).waiting).toEqual([])
    expect(await collectionsHolding(note)).toEqual([])
    expect(await ledgerRows(guest)).toMatchObject([{ Amount: '1000', 'Booked by': 'Erased' }])
  })

  test('someone without an address is exported and erased by their booking', async () => {
    const name = unique('Vasile')
    const guest = await enteredBooking({ name, email: '', phone: '555 0123' })
    await done(guest, 'transfer', { amountCents: 100_000, note: `Cash from ${name}` })
    const about = (action: string, more = {}) =>
      asOwner('POST', `/personal-data/booking/${action}`, {
        reference: guest.reference.toLowerCase(),
        ...more,
      })
    const [{ id: holderId }] = (await about('find')).json.holders
    expect((await about('export', { holderId })).json.booking).toMatchObject({
      name,
      phone: '555 0123',
    })
    expect((await about('erase', { holderId })).json.message).toContain('has not ended')
    goTo(-10)
    expect((await about('erase', { holderId })).json.holders).toMatchObject([{ isErased: true }])
    expect(await collectionsHolding(name)).toEqual([])
    expect(await records('messages', { cause: guest.id })).toEqual([])
    expect(await guest.booking()).toMatchObject({ paidCents: 100_000, status: 'confirmed' })
  })
}
