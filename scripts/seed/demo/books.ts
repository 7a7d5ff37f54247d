import type { Payload } from 'payload'
import { addDays } from '@/lib/base/day'
import { groupBy, sumBy } from '@/lib/base/lists'
import { modelOf, type Stored } from '@/lib/db/model'
import { operatorDay } from '@/lib/env/operator-day'
import type { Random } from '../../random'

const TARIFFS = { stripe: { percent: 1.5, cents: 25 }, paypal: { percent: 2.99, cents: 39 } }

/** `share` is of one seat's price, and `dueDay` counts from the tour's first day. */
const COSTS = [
  { name: 'Hotels', supplier: 'Demo Hotels', per: 'traveller', share: 0.24, dueDay: -30 },
  {
    name: 'Minibus and driver',
    supplier: 'Demo Coaches',
    per: 'departure',
    share: 0.7,
    dueDay: -14,
    rate: 1.1,
  },
  { name: 'Photographer', supplier: 'Demo Studio', per: 'departure', share: 1, dueDay: 10 },
  { name: 'Entrance tickets', supplier: 'Demo Museums', per: 'traveller', share: 0.03, dueDay: -3 },
] as const

async function addFees(payload: Payload) {
  const entries = await modelOf(payload, 'payments').find({ mode: 'demo' }).lean()
  const fees = entries.flatMap(({ _id, provider, amountCents, createdAt }) => {
    if (provider !== 'stripe' && provider !== 'paypal') return []
    const { percent, cents } = TARIFFS[provider]
    const fee = Math.round((amountCents * percent) / 100) + cents
    return {
      _id,
      provider,
      mode: 'demo',
      amountCents: fee,
      reads: 1,
      createdAt,
      updatedAt: createdAt,
    }
  })
  if (fees.length) await modelOf(payload, 'provider-fees').collection.insertMany(fees)
}

function costsOf(random: Random, departure: Stored<'departures'>, travellers: number) {
  const { _id, priceCents, startDate, createdAt } = departure
  return COSTS.map(({ share, dueDay, ...cost }) => {
    const rate = 'rate' in cost ? cost.rate : undefined
    const plannedCents = Math.round((priceCents * share * (rate ?? 1)) / 500) * 500
    const planned = plannedCents * (cost.per === 'traveller' ? travellers : 1)
    const dueDate = addDays(startDate, dueDay)
    return {
      ...cost,
      ...{ departure: _id, currency: rate ? 'USD' : 'EUR', plannedCents, dueDate },
      ...(dueDate < operatorDay() && {
        actualCents: Math.round((planned * random.between(0.95, 1.12)) / 100) * 100,
        paidDate: dueDate,
      }),
      ...{ isDemo: true, createdAt, updatedAt: createdAt },
    }
  })
}

/** Gives the demo's payments their fees, and its departures their costs. */
export async function addBooks(payload: Payload, random: Random) {
  await addFees(payload)
  const departures = await modelOf(payload, 'departures').find({ isDemo: true }).lean()
  const sold = await modelOf(payload, 'bookings')
    .find({ mode: 'demo', status: 'confirmed' }, { departure: 1, groupSize: 1 })
    .lean()
  const bookings = groupBy(sold, ({ departure }) => String(departure))
  const costs = departures.flatMap((departure) => {
    const own = bookings.get(String(departure._id)) ?? []
    if (!own.length && departure.startDate < operatorDay()) return []
    return costsOf(
      random,
      departure,
      sumBy(own, ({ groupSize }) => groupSize),
    )
  })
  if (costs.length) await modelOf(payload, 'costs').collection.insertMany(costs)
}
