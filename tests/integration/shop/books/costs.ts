import { expect, test } from 'vitest'
import { suppliersToPay } from '@/features/office/books/tasks'
import { addDays } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { booked, datedDeparture, goTo, START } from '../../../support/journey'
import { asOwner, asStaff, records, shop, traveller } from '../../../support/shop'
import { addCost, marginOf, postCost } from './example'

const YEAR = START.slice(0, 4)
const HOTEL = { per: 'traveller', plannedCents: 88_500, currency: 'gel ', rate: 2.95 }

const toPay = async () =>
  (await suppliersToPay(shop.payload)).map(({ detail }) => detail.replace(/\. Test tour.*/, ''))

export function costs() {
  test.each([
    ['rate', { currency: 'GEL' }],
    ['rate', { currency: 'GEL', rate: 0 }],
    ['rate', { currency: 'GEL', rate: -1 }],
    ['actualRate', { currency: 'GEL', rate: 2.95, actualRate: 295 }],
    ['currency', { currency: 'lari' }],
    ['plannedCents', { plannedCents: -1 }],
    ['plannedCents', { plannedCents: 10.5 }],
    ['actualCents', { paidDate: '2020-01-01' }],
    ['paidDate', { paidDate: '2999-01-01', actualCents: 100 }],
    ['dueDate', { dueDate: '2030-02-30' }],
    ['departure', { departure: 'a'.repeat(24) }],
  ])('a refusal names %s for %o', async (field, fields) => {
    const { status, text } = await postCost(await datedDeparture(), fields)
    expect([status, text]).toEqual([400, expect.stringContaining(`"path":"${field}"`)])
  })

  test('a cost that is changed to euros loses its rate', async () => {
    const departure = await datedDeparture()
    const { id } = await addCost(departure, { currency: 'USD', rate: 1.25 })
    expect((await marginOf(departure)).costCents).toBe(120_000)
    await asOwner('PATCH', `/costs/${id}`, { currency: 'EUR' })
    expect((await marginOf(departure)).costCents).toBe(150_000)
  })

  test('it is on Today from 14 days before it is due until it is paid', async () => {
    const { departure } = await booked({ groupSize: 2 })
    const cost = await addCost(departure, { ...HOTEL, dueDate: addDays(START, -30), paidDate: '' })
    await addCost(departure, { dueDate: '' })
    await addCost(departure)
    goTo(45)
    expect(await toPay()).toEqual([])
    goTo(44)
    expect(await toPay()).toEqual([`GEL 1,770, due on 10 September ${YEAR}`])
    goTo(29)
    expect(await toPay()).toEqual([`GEL 1,770, overdue since 10 September ${YEAR}`])

    const payment = { actualCents: 180_000, actualRate: '2,88', updatedAt: cost.updatedAt }
    expect((await asOwner('POST', `/costs/${cost.id}/paid`, payment)).status).toBe(200)
    expect(await toPay()).toEqual([])
    // The bill, 1,800 ÷ 2.88, no longer follows the number of travellers. The plan does.
    await traveller(departure).book()
    expect((await marginOf(departure)).costs[0]).toMatchObject({
      cost: { paidDate: `${YEAR}-09-11` },
      plannedCents: 90_000,
      countedCents: 62_500,
    })
  })

  test('it is paid once, and not from a screen that showed it before an edit', async () => {
    const { id, updatedAt } = await addCost(await datedDeparture())
    const pay = async (more = {}) =>
      (await asOwner('POST', `/costs/${id}/paid`, { actualCents: 150_000, ...more })).status
    await asOwner('PATCH', `/costs/${id}`, { currency: 'USD', rate: 1.25 })
    expect(await pay({ updatedAt })).toBe(409)
    expect((await Promise.all([pay(), pay(), pay()])).sort()).toEqual([200, 409, 409])
    expect(await records('audit-log', { record: id })).toHaveLength(1)
  })

  test('a rate with a thousands separator is refused, not read as decimals', async () => {
    const departure = await datedDeparture()
    const bill = 1_760_000_000
    const { id } = await addCost(departure, { currency: 'IDR', rate: 17_500, plannedCents: bill })
    const pay = (actualRate: string) =>
      asOwner('POST', `/costs/${id}/paid`, { actualCents: bill, actualRate })
    expect((await pay('17,600')).json.fields.actualRate).toContain('thousands separator')
    expect((await pay('17.600')).text).toContain('17.6 is far from the planned 17500')
    expect((await pay('17600')).status).toBe(200)
    expect((await marginOf(departure)).costCents).toBe(100_000)
  })

  test('a copy of a paid cost is not overdue', async () => {
    const paid = { actualCents: 100, dueDate: '2020-01-01', paidDate: '2020-01-01' }
    const { id } = await addCost(await datedDeparture(), paid)
    const { doc } = (await asOwner('POST', `/costs/${id}/duplicate`, {})).json
    expect(doc).toMatchObject({ plannedCents: 150_000, actualCents: null, dueDate: null })
    expect(await toPay()).toEqual([])
  })

  test('a cancelled departure keeps its bills and drops its plans', async () => {
    const { departure } = await booked()
    await addCost(departure, { dueDate: '2020-01-01' })
    await addCost(departure, { dueDate: '2020-01-02', actualCents: 20_000 })
    await modelOf(shop.payload, 'departures').updateOne(
      { _id: departure },
      { cancelledAt: new Date() },
    )
    expect(await marginOf(departure)).toMatchObject({
      revenueCents: 0,
      marginCents: -20_000,
      breakEven: null,
    })
    expect(await toPay()).toEqual(['€200, overdue since 2 January 2020'])
  })

  test('staff can neither read it nor delete its departure', async () => {
    const departure = await datedDeparture()
    await addCost(departure)
    for (const path of ['/costs', '/provider-fees', '/finance', `/finance/departures/${departure}`])
      expect((await asStaff('GET', path)).status, path).toBe(403)
    const { status, text } = await asStaff('DELETE', `/departures/${departure}`)
    expect([status, text]).toEqual([409, expect.stringContaining('by records that only an owner')])
    expect((await asOwner('DELETE', `/departures/${departure}`)).text).toContain('by 1 cost.')
  })
}
