import type { Payload } from 'payload'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { formerPayerOf } from '@/features/sales/ledger/payers'
import { idOf } from '@/lib/cms/relation'
import { aggregate } from '@/lib/db/model'
import type { Booking, Departure, Payment, ProviderFee } from '@/payload-types'
import { tourTitles } from './queries'

/** The ids of the matching ledger entries, in the order in which the money moved. */
export async function entryIds(payload: Payload, match: object) {
  const entries = await aggregate<{ _id: object }>(payload, 'payments', [
    { $match: { ...match, ...countedFilter('payments') } },
    { $project: { paidAt: 1 } },
    { $sort: { paidAt: 1, _id: 1 } },
  ])
  return entries.map(({ _id }) => String(_id))
}

type Kinds = {
  payments: Payment
  bookings: Booking
  departures: Departure
  'provider-fees': ProviderFee
}

async function byId<Slug extends keyof Kinds>(
  payload: Payload,
  collection: Slug,
  ids: (string | undefined)[],
) {
  const where = { id: { in: [...new Set(ids.filter(Boolean))] } }
  const query = { collection, where, limit: 0, pagination: false }
  const { docs } = await payload.db.find<Kinds[Slug]>(query)
  return new Map<string | undefined, Kinds[Slug]>(docs.map((record) => [record.id, record]))
}

/** These ledger entries, each with its fee, its payer and its trip. */
export async function entryRows(payload: Payload, ids: string[]) {
  const [entries, fees, titles] = await Promise.all([
    byId(payload, 'payments', ids),
    byId(payload, 'provider-fees', ids),
    tourTitles(payload),
  ])
  const bookingIds = [...entries.values()].map(({ booking }) => idOf(booking))
  const bookings = await byId(payload, 'bookings', bookingIds)
  const departureIds = [...bookings.values()].map(({ departure }) => idOf(departure))
  const departures = await byId(payload, 'departures', departureIds)
  return ids.flatMap((id) => {
    const entry = entries.get(id)
    if (!entry) return []
    const booking = bookings.get(idOf(entry.booking))
    const departure = departures.get(idOf(booking?.departure))
    const formerHolder = booking && formerPayerOf(booking, entry)
    return {
      ...{ entry, booking, departure, formerHolder },
      fee: fees.get(id),
      tour: departure && titles.get(idOf(departure.tour)),
      bookedBy: (formerHolder ?? booking)?.name,
    }
  })
}

export type EntryRow = Awaited<ReturnType<typeof entryRows>>[number]
