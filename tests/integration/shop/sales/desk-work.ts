import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { today } from '@/features/office/today/queries'
import { anonymiseOldBookings } from '@/features/sales/bookings/retention'
import { setClock } from '@/lib/base/clock'
import { addDays, addMonths } from '@/lib/base/day'
import { unique, uniqueEmail } from '../../../support/api'
import { auditOf, booked, datedDeparture, onToday, passport, START } from '../../../support/journey'
import {
  asOwner,
  asStaff,
  availability,
  CLERK,
  newRequest,
  records,
  shop,
  traveller,
} from '../../../support/shop'

const csvAt = async (path: string) =>
  parse((await asStaff('GET', path)).text, { columns: true, bom: true }) as Record<string, string>[]

const enter = (departureId: string, more = {}) =>
  asStaff('POST', '/bookings/enter', { departureId, name: 'Ion', email: uniqueEmail(), ...more })

async function entered(more = {}) {
  const departure = await datedDeparture()
  return Object.assign(traveller(departure), { id: (await enter(departure, more)).json.id })
}

const correct = ({ id }) => asStaff('POST', `/payments/${id}/correct`, { reason: 'A typing error' })

export function deskWork() {
  test('an inquiry becomes a booking at a custom price, which its link pays', async () => {
    const departure = await datedDeparture({ fullyBooked: true })
    const data = { name: 'Ion', email: uniqueEmail() }
    const { id: inquiryId } = await shop.payload.create({ collection: 'inquiries', data })
    const entry = { inquiryId, groupSize: 2, priceCents: 150_000, mailLink: true, key: unique() }
    expect((await enter(departure, entry)).json.fields).toHaveProperty('reason')
    const click = () => enter(departure, { ...entry, reason: 'Returning guests' })
    const [first, second] = await Promise.all([click(), click()])
    expect(second.json.id).toBe(first.json.id)
    const guest = Object.assign(traveller(departure), { id: first.json.id })
    expect(await onToday(guest.id)).toEqual(['Awaited transfers and payments'])
    expect(await guest.payByLink('paypal', 'booking-link')).toBe(45_000)
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', dueCents: 105_000 })
    expect(await records('inquiries', { id: inquiryId })).toMatchObject([{ status: 'won' }])
    expect(await auditOf(guest.id)).toEqual([['book', CLERK]])
  })

  test('a booking by hand holds its seats, within the capacity and at a known price', async () => {
    const departure = await datedDeparture()
    expect((await enter(departure, { singleRooms: 1 })).json.fields).toHaveProperty('singleRooms')
    expect((await enter(departure, { groupSize: 6 })).status).toBe(201)
    expect((await enter(departure, { groupSize: 3 })).status).toBe(409)
    expect((await availability(departure)).seatsLeft).toBe(2)
  })

  test('cash confirms, and a mistake is reversed once and stays in the ledger', async () => {
    const guest = await entered()
    await guest.act('transfer', { amountCents: 300_000, method: 'cash', key: 'key' })
    expect(await guest.booking()).toMatchObject({ method: 'cash', needsAttention: true })
    const [mistake] = await records('payments', { booking: guest.id })
    await Promise.all([correct(mistake), correct(mistake)])
    await guest.transfer(30_000)
    expect(await guest.ledger()).toEqual([
      ['charge', 300_000],
      ['correction', -300_000],
      ['charge', 30_000],
    ])
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', dueCents: 70_000 })
    expect((await auditOf(guest.id)).map(([action]) => action)).toEqual([
      'book',
      'payment',
      'correct',
      'payment',
    ])
    const [byCard] = await records('payments', { booking: (await booked()).id })
    expect((await correct(byCard)).status).toBe(409)
  })

  test('an overpaid transfer goes back by hand, and is owed again if that entry was a mistake', async () => {
    const guest = await entered()
    await guest.transfer(110_000)
    await guest.refund(15_000)
    expect(await guest.booking()).toMatchObject({ returningCents: 15_000, dueCents: 0 })
    await asOwner('POST', `/refunds/${(await guest.refunds())[0].id}/paid-by-hand`, {})
    expect(await guest.booking()).toMatchObject({ paidCents: 95_000, dueCents: 0 })
    await correct((await records('payments', { booking: guest.id }))[1])
    expect(await guest.booking()).toMatchObject({
      paidCents: 110_000,
      returningCents: 15_000,
      dueCents: 0,
    })
  })

  test('a correction lowers what was to go back, and says so', async () => {
    const guest = await entered()
    await guest.transfer(30_000)
    await guest.transfer(50_000)
    await guest.act('cancel', { refundCents: 70_000, reason: 'Illness' })
    const [first, second] = await records('payments', { booking: guest.id })
    await correct(second)
    expect(await guest.refunds()).toMatchObject([{ status: 'owed', amountCents: 30_000 }])
    expect((await guest.booking()).attention?.at(-1)).toContain(
      '€300 is to go back instead of €700',
    )
    await correct(first)
    expect(await guest.booking()).toMatchObject({ paidCents: 0, returningCents: 0 })
    expect(await onToday(guest.id)).toEqual(['Disputes and payments to look at'])

    const unapproved = await entered()
    await unapproved.transfer(30_000)
    await unapproved.act('cancel')
    expect(await onToday(unapproved.id)).toEqual(['Refunds for the owner to approve'])
    await correct((await records('payments', { booking: unapproved.id }))[0])
    expect(await onToday(unapproved.id)).toEqual(['Disputes and payments to look at'])
  })

  test('Today awaits only the rest of a first payment', async () => {
    const guest = await entered()
    await guest.transfer(10_000)
    const { lists } = await today(await newRequest())
    const awaited = lists.find(({ heading }) => heading.startsWith('Awaited'))
    expect(awaited?.tasks.find(({ href }) => href.endsWith(guest.id))?.detail).toMatch(/^€200,/)
  })

  test('the ledger export has both days of its range, by the operator’s calendar', async () => {
    const guest = await booked({ name: '=1+1' })
    const year = Number(START.slice(0, 4)) + 1
    // Rome is an hour ahead in winter.
    const instants = ['01-09T22:59', '01-09T23:00', '01-11T22:59', '01-11T23:00']
    for (const [index, instant] of instants.entries()) {
      setClock(new Date(`${year}-${instant}Z`))
      await guest.transfer(1001 + index)
    }
    const { reference } = await guest.booking()
    expect(await csvAt(`/payments/export?from=${year}-01-10&to=${year}-01-11`)).toMatchObject([
      { Date: `${year}-01-10`, Amount: '10.02', Booking: reference, 'Booked by': "'=1+1" },
      { Date: `${year}-01-11`, Amount: '10.03', Method: 'Bank transfer', Currency: 'EUR' },
    ])
    expect((await asStaff('GET', '/payments/export?from=2030-02-30')).status).toBe(400)
    expect((await records('audit-log', { action: 'export' })).at(-1)).toMatchObject({
      actor: CLERK,
      summary: `The ledger from ${year}-01-10 to ${year}-01-11`,
    })
  })

  test('the manifest has a row for each seat sold, and each booking’s money once', async () => {
    const guest = await booked({ groupSize: 2 })
    await traveller(guest.departure).hold()
    await guest.fillIn(1, { ...passport, name: 'ანა' })
    expect(await csvAt(`/departures/${guest.departure}/manifest`)).toMatchObject([
      { Name: 'Nino Beridze', Diet: '', 'Paid (EUR)': '600', 'Due (EUR)': '1400' },
      { Name: 'ანა', Diet: 'No walnuts', 'Paid (EUR)': '', 'Due (EUR)': '' },
    ])
    expect(await auditOf(guest.departure)).toEqual([['export', CLERK]])
  })

  test('erasure waits for a refund, and then removes what staff wrote about the person too', async () => {
    const guest = await entered()
    await guest.transfer(30_000)
    await guest.act('cancel', { refundCents: 30_000, reason: 'Ion broke a leg' })
    const { email } = await guest.booking()
    const erase = async () => (await asOwner('POST', '/personal-data/erase', { email })).json
    expect((await erase()).waiting).toEqual([expect.stringMatching(/refund/)])
    await asOwner('POST', `/refunds/${(await guest.refunds())[0].id}/paid-by-hand`, {})
    expect((await erase()).waiting).toEqual([])
    const left = [
      await guest.booking(),
      await guest.refunds(),
      await records('audit-log', { record: guest.id }),
      await records('messages', { cause: guest.id }),
    ]
    expect(JSON.stringify(left)).not.toMatch(new RegExp(`Ion\\b|${email}`))
    expect(await guest.ledger()).toHaveLength(2)
  })

  test('seven years after the tour a booking is anonymous, unasked', async () => {
    const guest = await booked()
    const lastDay = addMonths(addDays(START, 5), 7 * 12)
    for (const [day, name] of [
      [addDays(lastDay, -1), 'Nino Beridze'],
      [lastDay, 'Erased'],
    ]) {
      setClock(new Date(day))
      await anonymiseOldBookings(shop.payload)
      expect(await guest.booking()).toMatchObject({ name, paidCents: 30_000 })
    }
  })
}
