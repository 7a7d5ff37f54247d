import { parse } from 'csv-parse/sync'
import { Types } from 'mongoose'
import { describe, expect, test } from 'vitest'
import { today } from '@/features/office/today/queries'
import { refundIfWeCancel, stillOwedCents } from '@/features/sales/amendments/cancellation-rules'
import { withAlerts } from '@/features/sales/bookings/alerts'
import { extraCounts } from '@/features/sales/bookings/extra-counts'
import { formatDay } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { askedDeparture } from '../../../../admin-views/bookings/asked-departure'
import { departuresWithRoom } from '../../../../admin-views/departures/departure-options'
import { unique } from '../../../support/api'
import { auditOf, booked, datedDeparture, goTo, onToday } from '../../../support/journey'
import {
  asOwner,
  asStaff,
  call,
  CLERK,
  DAY,
  dayIn,
  newRequest,
  openShop,
  passTime,
  runAllJobs,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'

openShop()

/** A booking by telephone, without an address, held for seven days. */
async function phoned(more = {}, departureId?: string) {
  departureId ??= await datedDeparture()
  const { json } = await asStaff('POST', '/bookings/enter', { departureId, name: 'Ion', ...more })
  return Object.assign(traveller(departureId), { id: json.id })
}

const detailsOnToday = async (id: string, heading: string) =>
  (await today(await newRequest())).lists
    .filter((list) => list.heading === heading)
    .flatMap(({ tasks }) => tasks.filter(({ href }) => href.endsWith(id)))
    .map(({ detail }) => detail)

const departureOf = (id: string) =>
  shop.payload.findByID({ collection: 'departures', id, depth: 0 })

describe('Today', () => {
  test('a lapsed telephone booking stays until it is renewed, dismissed or cancelled', async () => {
    goTo(200)
    const guest = await phoned({ groupSize: 2 })
    expect((await guest.act('dismiss-lapse')).status).toBe(409)
    passTime(10 * DAY)
    expect(await detailsOnToday(guest.id, 'Holds not paid in time')).toEqual([
      'The hold on 2 seats ended 3 days ago',
    ])
    await runJobs()
    expect(await onToday(guest.id)).toEqual(['Holds not paid in time'])

    await guest.act('dismiss-lapse')
    expect(await onToday(guest.id)).toEqual([])
    await guest.act('extend-hold', { until: dayIn(2) })
    expect(await onToday(guest.id)).toEqual(['Awaited transfers and payments'])
    passTime(4 * DAY)
    expect(await onToday(guest.id)).toEqual(['Holds not paid in time'])
    await guest.act('cancel')
    expect(await onToday(guest.id)).toEqual([])
  })

  test('a visitor’s checkout is listed only if staff held it', async () => {
    goTo(200)
    const departure = await datedDeparture()
    const [left, held] = [traveller(departure), traveller(departure)]
    for (const guest of [left, held]) await guest.hold()
    await held.act('extend-hold', { until: dayIn(2) })
    expect(await onToday(held.id)).toEqual(['Awaited transfers and payments'])
    passTime(4 * DAY)
    expect(await onToday(held.id)).toEqual(['Holds not paid in time'])
    expect(await onToday(left.id)).toEqual([])
  })

  test('only what the schedule has made due is overdue', async () => {
    const guest = await booked()
    const dueDate = dayIn(5)
    await guest.act('charge', { label: 'Visa', amountCents: 8000, dueDate, key: unique() })
    const overdue = () => detailsOnToday(guest.id, 'Overdue balances')
    goTo(115)
    expect(await overdue()).toEqual([])
    goTo(114)
    expect(await overdue()).toEqual([`€80 since ${formatDay(dueDate)}`])
    goTo(59)
    expect(await overdue()).toEqual([`€780 since ${formatDay(dueDate)}`])
  })
})

describe('alerts on a cancelled booking', () => {
  const PAID_BUT_CANCELLED =
    '€100 was paid, and the booking is cancelled. Refund it, unless the statement shows it going back.'
  const alerts = ({ id }) => detailsOnToday(id, 'Disputes and payments to look at')

  test('cancelling ends the request to confirm, and later money asks for a refund', async () => {
    const guest = await phoned()
    await guest.transfer(5000)
    expect(await alerts(guest)).toEqual([expect.stringContaining('confirm the seats')])
    await guest.act('cancel')
    expect(await onToday(guest.id)).toEqual(['Refunds for the owner to approve'])

    await guest.transfer(10_000)
    expect(await alerts(guest)).toEqual([PAID_BUT_CANCELLED])
    expect((await guest.booking()).attention).toEqual([PAID_BUT_CANCELLED])
  })

  test.each(['lapsed-with-money', 'late-transfer', 'short-transfer', 'payment-mismatch'])(
    'a stored alert “%s” does not ask to confirm it',
    async (code) => {
      const guest = await phoned()
      await guest.act('cancel')
      const alert = { code, cents: 10_000, askedCents: 1, missingCents: 1, currency: 'eur' }
      await modelOf(shop.payload, 'bookings').collection.updateOne(
        { _id: new Types.ObjectId(guest.id) },
        { $set: withAlerts([alert as never]) },
      )
      const [text] = await alerts(guest)
      expect(text).toContain('cancelled')
      expect(text).not.toMatch(/confirm/i)
    },
  )
})

describe('a booking’s page', () => {
  test('a preview has the statement before and after, and says how each refund goes back', async () => {
    const guest = await booked()
    await guest.transfer(70_000)
    const { preview } = (await guest.act('cancel', { approve: true, preview: true })).json
    expect(preview).toMatchObject({
      before: { state: 'Confirmed', statement: { totalCents: 100_000, refundingCents: 0 } },
      state: 'Cancelled',
      statement: { totalCents: 10_000, refundingCents: 90_000 },
      proposedRefundCents: 0,
      refundByHandCents: 60_000,
    })
    expect(await guest.refunds()).toEqual([])
  })

  test('staff can copy the link of a booking without an address, and of no other', async () => {
    const guest = await phoned()
    const copy = () => asStaff('POST', `/bookings/${guest.id}/copy-link`, {})
    const { search } = new URL((await copy()).json.link)
    expect((await call('GET', `/my-booking/statement${search}`)).json.totalCents).toBe(100_000)
    expect(await auditOf(guest.id)).toContainEqual(['copy-link', CLERK])
    await asStaff('PATCH', `/bookings/${guest.id}`, { email: 'ion@example.com' })
    expect((await copy()).status).toBe(409)
  })
})

describe('a departure’s page', () => {
  test('the refund shown for cancelling it is the one made, and is owed until it is paid', async () => {
    goTo(120)
    const departure = await datedDeparture({ priceCents: 160_000 })
    const guest = await phoned({ groupSize: 3 }, departure)
    await guest.transfer(480_000)
    const [, second, third] = (await guest.booking()).travellers
    await guest.act('cancel', { travellerId: second.id, refundCents: 0, reason: 'Too late' })
    await guest.act('cancel', { travellerId: third.id })
    const shown = await guest.booking()
    expect(shown.proposedRefundCents).toBe(144_000)
    expect(refundIfWeCancel(shown)).toBe(480_000)

    await asOwner('POST', `/departures/${departure}/cancel`, {
      choices: { [guest.id]: 'refund' },
      revisions: { [guest.id]: shown.revision },
    })
    expect(stillOwedCents(await guest.booking())).toBe(480_000)
    await runAllJobs()
    const [refund] = await guest.refunds()
    expect(refund.amountCents).toBe(480_000)
    expect(stillOwedCents(await guest.booking())).toBe(480_000)
    await asOwner('POST', `/refunds/${refund.id}/paid-by-hand`, {})
    expect(stillOwedCents(await guest.booking())).toBe(0)
  })

  test('it counts rooms and extras, and its manifest says who has them', async () => {
    const departure = await datedDeparture({ singleSupplementCents: 20_000 })
    const extra = async (name: string, per: 'traveller' | 'booking', stock?: number) => {
      const data = { name, per, stock, departure, tour: shop.tour, priceCents: 5000 }
      return (await shop.payload.create({ collection: 'extras', data })).id
    }
    const [night, taxi] = [
      await extra('Extra night', 'traveller', 4),
      await extra('Taxi', 'booking'),
    ]
    const paid = await phoned({ groupSize: 2 }, departure)
    const held = await phoned({}, departure)
    await paid.transfer(60_000)
    const travellerId = (await paid.booking()).travellers[1].id
    for (const extraId of ['single-room', night])
      await paid.act('add-extra', { extraId, travellerId })
    await paid.act('add-extra', { extraId: taxi })
    await held.act('add-extra', { extraId: taxi })

    expect(await extraCounts(await newRequest(), await departureOf(departure))).toEqual([
      { name: 'Single room', sold: 1, held: 0 },
      { name: 'Extra night', sold: 1, held: 0, stock: 4 },
      { name: 'Taxi', sold: 1, held: 1 },
    ])
    const { text } = await asStaff('GET', `/departures/${departure}/manifest`)
    expect(parse(text, { columns: true, bom: true })).toMatchObject([
      { Name: 'Ion', 'Single rooms': '0', Extras: 'Taxi (for the party)' },
      { Name: 'Guest of Ion', 'Single rooms': '1', Extras: 'Extra night' },
    ])
  })
})

test('“Enter a booking” chooses only the departure that was asked for', async () => {
  const ask = async (asked) => {
    const req = await newRequest()
    return askedDeparture(req, await departuresWithRoom(req), asked)
  }
  const inquiry = { tour: shop.tour }
  const first = await datedDeparture({ capacity: 1 })
  expect(await ask({})).toEqual({})
  expect(await ask({ inquiry })).toEqual({ id: first })
  await phoned({}, first)
  expect(await ask({ inquiry })).toEqual({ problem: expect.stringContaining('inquiry’s tour') })

  const second = await datedDeparture({}, 30)
  expect(await ask({ inquiry })).toEqual({})
  expect(await ask({ departure: second })).toEqual({ id: second })
  expect(await ask({ departure: first })).toEqual({
    problem: expect.stringContaining('has no free seat'),
  })
  expect(await ask({ departure: 'nonsense' })).toEqual({
    problem: expect.stringContaining('unknown'),
  })
})
