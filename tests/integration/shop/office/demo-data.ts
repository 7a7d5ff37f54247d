import type { CollectionSlug } from 'payload'
import { beforeEach, expect, test } from 'vitest'
import { countSubscribers } from '@/features/contacts/subscribers/queries'
import { today } from '@/features/office/today/queries'
import { removeRecords } from '@/features/office/trial/remove-records'
import { addDays } from '@/lib/base/day'
import { operatorDay } from '@/lib/env/operator-day'
import { addDemo } from '../../../../scripts/seed/demo/add-demo'
import { goLive } from '../../../support/go-live'
import { call, newDeparture, newRequest, shop, traveller } from '../../../support/shop'
import {
  forgetVisitsAndInquiries,
  inquire,
  newVisit,
  report,
  stored,
} from '../../../support/visits'

const SIZE = { visits: 3000, inquiries: 120 }
// These are made again from the others, or only say when something last ran.
const PASSING = ['inquiry-totals', 'progress', 'rate-limits']

async function everything() {
  const collections = (await shop.payload.db.connection.db?.collections()) ?? []
  const entries = collections
    .filter(({ collectionName }) => !PASSING.includes(collectionName))
    .map(async (each) => [each.collectionName, await each.find().sort('_id').toArray()])
  return Object.fromEntries((await Promise.all(entries)).filter(([, records]) => records.length))
}

async function totals() {
  const year = { dateFrom: addDays(operatorDay(), -364) }
  const { stats, includesDemo } = await report('/visitor-analytics', year)
  const { totalInquiries, allInquiries } = await report('/analytics/inquiries', year)
  expect(allInquiries).toBe(totalInquiries)
  return [stats.totalVisitors, totalInquiries, includesDemo]
}

/** How many demo records the admin's list of a collection has. */
async function demoListed(collection: CollectionSlug) {
  const { baseFilter } = shop.payload.collections[collection].config.admin
  const where = await baseFilter?.({ req: await newRequest(), limit: 10, page: 1, sort: 'id' })
  const { docs } = await shop.payload.find({
    collection,
    where: where ?? {},
    depth: 0,
    pagination: false,
  })
  return docs.filter((record) => record['isDemo'] || record['mode'] === 'demo').length
}

export function demoData() {
  beforeEach(forgetVisitsAndInquiries)

  test('it is added once, stays off a live site, and leaves no trace', async () => {
    await traveller(await newDeparture()).book()
    await newVisit().report()
    await inquire()
    expect(await totals()).toEqual([1, 1, false])
    const [before, onSale] = [await everything(), (await call('GET', '/availability')).json]

    await addDemo(shop.payload, { visits: 10, inquiries: 10 })
    expect(await addDemo(shop.payload, SIZE)).toMatchObject({ ...SIZE, bookings: 15 })
    expect(await totals()).toEqual([3001, 121, true])
    expect((await call('GET', '/availability')).json).toEqual(onSale)
    const consenting = await stored('consents').distinct('email', { status: 'confirmed' })
    expect(
      await stored('subscribers').countDocuments({ isDemo: true, email: { $in: consenting } }),
    ).toBeGreaterThan(100)

    const paid = async (slug: string, field: string) =>
      (await stored(slug).find({ mode: 'demo' }).toArray()).reduce((sum, it) => sum + it[field], 0)
    expect(await paid('payments', 'amountCents')).toBeGreaterThan(0)
    expect(await paid('payments', 'amountCents')).toBe(await paid('bookings', 'paidCents'))
    const { lists } = await today(await newRequest())
    const nagging = lists.filter(({ tasks }) => tasks.some(({ title }) => title.includes('Demo')))
    expect(
      nagging.map(({ heading }) => heading).filter((each) => each !== 'Unanswered inquiries'),
    ).toEqual([
      'Refunds for the owner to approve',
      'Under the minimum group',
      'Quotes with changes asked',
      'New reviews',
    ])
    expect(await stored('invoices').distinct('kind', { mode: 'demo' })).toEqual([
      'credit-note',
      'invoice',
    ])
    expect(await stored('staff-messages').distinct('status', { mode: 'demo' })).toEqual([
      'scheduled',
      'sent',
    ])
    expect(await stored('contracts').distinct('version', { mode: 'demo' })).toEqual([1, 2])

    const LISTS = ['inquiries', 'sessions', 'subscribers', 'bookings', 'payments'] as const
    for (const slug of LISTS) expect(await demoListed(slug), slug).toBeGreaterThan(0)

    const backToTrial = goLive()
    for (const slug of LISTS) expect(await demoListed(slug), slug).toBe(0)
    expect((await countSubscribers(shop)).total).toBe(
      await stored('subscribers').countDocuments({ isDemo: { $ne: true } }),
    )
    await expect(addDemo(shop.payload, SIZE)).rejects.toThrow('this site is live')
    expect(await totals()).toEqual([1, 1, false])
    const { departures, lists: liveLists } = await today(await newRequest())
    expect(JSON.stringify(liveLists)).not.toContain('Demo')
    expect(departures.filter(({ departure }) => departure.isDemo)).toEqual([])
    backToTrial()

    await removeRecords(shop.payload, ['demo'])
    expect(await everything()).toEqual(before)
    expect(await totals()).toEqual([1, 1, false])
  })
}
