import { randomUUID } from 'node:crypto'
import { addDays } from '@/lib/base/day'
import type { Random } from '../random'
import type { Scene, Visitor } from './scene'

export const SEAT_CENTS = 100_000
export const EXTRA_CENTS = 12_000
export const DISCOUNT_CENTS = 7000

const DEPARTURES_AHEAD = 16
const LARGEST_PARTY = 3

export type Order = { plan: string; extras?: object[]; discountCode?: string; billing?: object }

export const dayIn = (days: number) => addDays(new Date().toISOString().slice(0, 10), days)

export const departureAfter = (tour: string, day: string) => ({
  ...{ tour, startDate: addDays(day, 1), endDate: addDays(day, 6) },
  ...{ capacity: 8, priceCents: SEAT_CENTS },
})

/** What is on sale. The owner adds to it as it runs out, so a long run starts as fast as a short one. */
export async function prepareGoods({ send, asOwner }: Scene, random: Random) {
  const get = async (path: string) => (await send(random, path, { headers: asOwner })).json
  const departures: { id: string; startDate: string; seatsLeft: number }[] = (
    await get('/api/availability')
  ).departures
  const [extra] = (await get('/api/extras?depth=0')).docs
  let onSale = departures.filter(({ seatsLeft }) => seatsLeft >= LARGEST_PARTY).map(({ id }) => id)
  let lastDay = departures.at(-1)?.startDate ?? dayIn(200)
  let codes: string[] = []
  const refused = { codes: 0, extras: 0 }

  /** Few are tried at a time, so that visitors compete for the last seat, use and extra. */
  async function checkOut(random: Random, path: string, visitor: Visitor, wish: Order) {
    if (!onSale.length) return undefined
    const departureId = random.pick(onSale.slice(0, 2))
    const customerInfo = { ...visitor.details, groupSize: random.int(1, LARGEST_PARTY) }
    const common = { departureId, customerInfo, acceptTerms: true, checkoutKey: randomUUID() }
    for (const order = { ...wish }; ;) {
      const body = { ...common, ...order }
      const { status, json } = await send(random, path, { body, headers: visitor.headers })
      if (status === 200) return { json, order, groupSize: customerInfo.groupSize }
      if (status !== 409) return undefined
      if (order.discountCode && json.fields?.discountCode) {
        refused.codes++
        codes = codes.filter((code) => code !== order.discountCode)
        delete order.discountCode
      } else if (order.extras && json.fields?.extras) {
        refused.extras++
        delete order.extras
      } else {
        if ('seatsLeft' in json) onSale = onSale.filter((id) => id !== departureId)
        return undefined
      }
    }
  }

  async function restock(random: Random) {
    const create = (slug: string, body: object) =>
      send(random, `/api/${slug}?depth=0`, { body, headers: asOwner, once: true })
    if (codes.length < 2) {
      const code = `DRILL${randomUUID().slice(0, 8).toUpperCase()}`
      const made = await create('discount-codes', { code, amountCents: DISCOUNT_CENTS, maxUses: 2 })
      if (made.status === 201) codes.push(code)
    }
    if (onSale.length < DEPARTURES_AHEAD) {
      const departure = departureAfter(extra.tour, lastDay)
      lastDay = departure.startDate
      const made = await create('departures', departure)
      if (made.status === 201) onSale.push(made.json.doc.id)
    }
  }

  return {
    checkOut,
    restock,
    refused,
    offers: () => ({ discountCode: codes[0], extras: [{ id: extra.id, count: 1 }] }),
    /** Removes one departure from those that the load books, and returns its id. */
    takeDeparture: () => onSale.pop(),
  }
}

export type Goods = Awaited<ReturnType<typeof prepareGoods>>
