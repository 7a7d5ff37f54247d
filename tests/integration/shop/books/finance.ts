import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { suppliersToPay } from '@/features/office/books/tasks'
import { removeRecords } from '@/features/office/trial/remove-records'
import { setClock } from '@/lib/base/clock'
import { sumOf } from '@/lib/base/money'
import { addDemo } from '../../../../scripts/seed/demo/add-demo'
import { done } from '../../../support/desk'
import { goLive } from '../../../support/go-live'
import { goTo, START } from '../../../support/journey'
import { asOwner, records, shop, traveller } from '../../../support/shop'
import { addCampaign, addCost, marginOf, workedExample } from './example'

const YEAR = START.slice(0, 4)

const report = async (query = '') => (await asOwner('GET', `/finance?${query}`)).json

export function finance() {
  test('a departure’s margin, and the seats that it needs', async () => {
    const { first } = await workedExample()
    expect(await marginOf(first)).toMatchObject({
      travellers: 3,
      revenueCents: 320_000,
      paidCents: 250_000,
      costCents: 492_781,
      feeCents: 4461,
      adSpendCents: 6667,
      marginCents: -183_909,
      breakEven: { seatMarginCents: 70_000, seatsNeeded: 3 },
    })

    await traveller(first, { groupSize: 2 }).book()
    expect(await marginOf(first)).toMatchObject({
      marginCents: -43_909,
      unknownFees: 1,
      breakEven: { seatsNeeded: 1 },
    })
    await traveller(first).book()
    expect(await marginOf(first)).toMatchObject({
      marginCents: 26_091,
      breakEven: { seatsNeeded: 0 },
    })
  })

  test('money received, due and held, and the margin by tour', async () => {
    await workedExample()
    await addCampaign({ name: 'Sold nothing', spentCents: 5000 })
    const { received, due, held, margin } = await report()
    expect(received).toMatchObject({
      totalCents: 280_000,
      feeCents: 4936,
      months: [
        { month: `${YEAR}-06`, amountCents: 150_000, feeCents: 2811 },
        { month: `${YEAR}-07`, amountCents: 130_000, feeCents: 2125 },
      ],
    })
    expect(sumOf(await records('payments'))).toBe(280_000)
    expect(due).toEqual({
      totalCents: 140_000,
      months: [
        { month: `${YEAR}-08`, amountCents: 70_000 },
        { month: `${YEAR}-09`, amountCents: 70_000 },
      ],
    })
    // All of the ledger but the €200 that Cy's cancellation kept.
    expect(held).toEqual({
      totalCents: 260_000,
      months: [
        { month: `${YEAR}-10`, amountCents: 230_000 },
        { month: `${YEAR}-11`, amountCents: 30_000 },
      ],
    })
    expect(margin.departures.map(({ marginCents }) => marginCents)).toEqual([-183_909, 96_191])
    expect(margin.tours).toMatchObject([
      { title: 'Test tour', revenueCents: 420_000, adSpendCents: 10_001, marginCents: -87_718 },
    ])
    expect(margin.campaignsLeftOut).toMatchObject([{ name: 'Sold nothing', spentCents: 5000 }])

    const later = await report(`from=${YEAR}-07-22&to=${YEAR}-10-10`)
    expect([later.received.totalCents, later.margin.marginCents]).toEqual([130_000, -183_909])
    expect((await asOwner('GET', `/finance?from=${YEAR}-02-02&to=${YEAR}-02-01`)).status).toBe(400)
  })

  test('money is held until the trip has ended, and an unpaid balance becomes overdue', async () => {
    await workedExample()
    goTo(-5)
    expect((await report()).held.totalCents).toBe(260_000)
    goTo(-6)
    const { held, due } = await report()
    expect(held.totalCents).toBe(30_000)
    expect(due.months).toEqual([{ month: 'overdue', amountCents: 140_000 }])
  })

  test('a booking that is moved takes its revenue, fees and ad spend along', async () => {
    const { first, second, ana } = await workedExample()
    await done(ana, 'move', { departureId: second })
    expect([await marginOf(first), await marginOf(second)]).toMatchObject([
      { revenueCents: 120_000, feeCents: 1411, adSpendCents: 0, costCents: 432_781 },
      { revenueCents: 300_000, feeCents: 3525, adSpendCents: 10_001 },
    ])
  })

  test('spend in another currency is named, and not counted as euros', async () => {
    const { first, bo } = await workedExample()
    await addCampaign({ spentCents: 9000, currency: 'USD' }, [bo])
    expect((await marginOf(first)).adSpendCents).toBe(6667)
    expect((await report()).margin.campaignsLeftOut).toMatchObject([{ currency: 'USD' }])
  })

  test('demo data fills the books, stays off a live site and can be removed', async () => {
    setClock(new Date())
    await addDemo(shop.payload, { visits: 3000, inquiries: 10 })
    const { received, margin } = await report()
    expect(received.totalCents).toBe(sumOf(await records('payments')))
    expect(Math.min(received.feeCents, margin.costCents, margin.feeCents)).toBeGreaterThan(0)
    const { text } = await asOwner('GET', '/payments/export')
    const rows: Record<string, string>[] = parse(text, { columns: true, bom: true })
    expect(rows.filter(({ Country }) => !Country)).toEqual([])
    const own = await addCost(margin.departures[0].id, { dueDate: '2020-01-01' })

    const backToTrial = goLive()
    expect(await report()).toMatchObject({
      received: { totalCents: 0, feeCents: 0 },
      due: { totalCents: 0 },
      held: { totalCents: 0 },
      margin: { departures: [], campaignsLeftOut: [] },
    })
    expect(await suppliersToPay(shop.payload)).toEqual([])
    backToTrial()

    await removeRecords(shop.payload, ['demo'])
    expect(await records('provider-fees')).toEqual([])
    expect(await records('costs')).toMatchObject([{ id: own.id }])
    expect(await records('departures', { isDemo: true })).toHaveLength(1)
  })
}
