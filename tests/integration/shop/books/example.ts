import { expect } from 'vitest'
import { fetchFees } from '@/features/sales/fees/fetch-fees'
import { modelOf } from '@/lib/db/model'
import { unique } from '../../../support/api'
import { done } from '../../../support/desk'
import { datedDeparture, goTo } from '../../../support/journey'
import { asOwner, runJobs, shop, traveller } from '../../../support/shop'

export const postCost = (departure: string, fields = {}) =>
  asOwner('POST', '/costs', {
    ...{ departure, name: 'Minibus', supplier: 'Kartli Coaches', plannedCents: 150_000 },
    ...fields,
  })

export async function addCost(departure: string, fields = {}) {
  const { status, text, json } = await postCost(departure, fields)
  expect(status, text).toBe(201)
  return json.doc
}

export const marginOf = async (id: string) =>
  (await asOwner('GET', `/finance/departures/${id}`)).json

export async function addCampaign(fields: object, bookings: { id: string }[] = []) {
  const tag = unique()
  await modelOf(shop.payload, 'campaigns').collection.insertOne({
    ...{ name: 'Search ads', tag, requestKey: tag, mode: 'simulated', currency: 'EUR' },
    ...fields,
  })
  await modelOf(shop.payload, 'bookings').updateMany(
    { _id: { $in: bookings.map(({ id }) => id) } },
    { 'origin.campaign': tag },
  )
}

/**
 * Seats cost €1,000, with €300 due on booking. The first departure starts on 10 October.
 *
 * | Booking             | Paid                                    | Fees         | Revenue |
 * | Ana, 2 seats        | 600 on 12 June, 1,400 on 22 July        | 9.25 + 21.25 | 2,000   |
 * | Bo, 1 seat, PayPal  | 300 on 12 June                          | 9.36         | 1,000   |
 * | Cy, cancelled       | 300 on 12 June, 100 refunded on 22 July | 4.75         | 200     |
 * | Di, on 19 November  | 300 on 12 June                          | 4.75         | 1,000   |
 *
 * Costs: 3 × GEL 885 at 2.95 = 900; a bill of 1,620.40; USD 2,600 at 1.08 = 2,407.41.
 * A campaign spent 100.01 and sold Ana's two seats and Di's one: 66.67 and 33.34.
 */
export async function workedExample() {
  goTo(120)
  const [first, second] = [await datedDeparture(), await datedDeparture({}, 40)]
  const ana = await traveller(first, { name: 'Ana', groupSize: 2 }).book()
  const bo = await traveller(first, { name: 'Bo' }).book('paypal')
  const cy = await traveller(first, { name: 'Cy' }).book()
  const di = await traveller(second, { name: 'Di' }).book()
  await traveller(first, { name: 'Never paid' }).hold()
  goTo(80)
  await ana.payByLink()
  await done(cy, 'cancel', { refundCents: 10_000, reason: 'As agreed' })
  await runJobs()
  await fetchFees(shop.payload)

  const hotel = { name: 'Hotel', supplier: 'Hotel Iveria', per: 'traveller' }
  await addCost(first, { ...hotel, plannedCents: 88_500, currency: 'GEL', rate: 2.95 })
  await addCost(first, { actualCents: 162_040 })
  await addCost(first, { name: 'Guide', plannedCents: 260_000, currency: 'USD', rate: 1.08 })
  await addCampaign({ spentCents: 10_001 }, [ana, cy, di])
  return { first, second, ana, bo, cy, di }
}
