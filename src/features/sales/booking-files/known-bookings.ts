import { Types } from 'mongoose'
import type { PayloadRequest } from 'payload'
import type { BookableDeparture } from '@/features/catalog/departures/queries'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { HOLDING } from '@/features/sales/bookings/rules'
import { modelOf, type Stored, type StoredFilter } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'
import { forEachWithPauses } from '@/lib/tables/rows'
import type { Known } from './match-rows'
import { keysOfFigures, listed } from './row-keys'

const bookings = ({ payload }: PayloadRequest) => modelOf(payload, 'bookings').collection

const distinct = async (req: PayloadRequest, field: 'reference' | 'importKeys', $in: string[]) =>
  new Set(
    await bookings(req).distinct(
      field,
      { [field]: { $in }, ...countedFilter('bookings') },
      await inSession(req),
    ),
  )

/** Those of the references that are ours, as in a file that was exported here. */
export const ownReferences = (req: PayloadRequest, typed: string[]) =>
  distinct(req, 'reference', typed)

/** Includes each of these keys that a booking has. */
export const keysInUse = (req: PayloadRequest, keys: string[]) => distinct(req, 'importKeys', keys)

const projection = {
  reference: 1,
  status: 1,
  importKeys: 1,
  departure: 1,
  name: 1,
  email: 1,
  groupSize: 1,
  priceCents: 1,
  paidCents: 1,
}

/** The bookings that came from rows with any of these keys, and those that are now on these departures. */
export async function knownBookings(
  req: PayloadRequest,
  keys: string[],
  departures: BookableDeparture[],
) {
  const byId = new Map(departures.map((departure) => [departure.id, departure]))
  const seated: StoredFilter<'bookings'> = {
    departure: { $in: [...byId.keys()].map((id) => new Types.ObjectId(id)) },
    status: { $in: ['confirmed', ...HOLDING] },
  }
  const filter = { $or: [{ importKeys: { $in: keys } }, seated], ...countedFilter('bookings') }
  const stored = await bookings(req)
    .find(filter, { projection, sort: { _id: 1 } })
    .toArray()

  function keysNow(booking: Stored<'bookings'>) {
    const departure = byId.get(String(booking.departure))
    if (!departure || booking.status === 'cancelled') return []
    const { name, email, groupSize, priceCents, paidCents } = booking
    const { figures, ...person } = keysOfFigures(req.payload, departure.tour.id, {
      name,
      email: email || undefined,
      startDate: departure.startDate,
      travellers: groupSize,
      priceCents,
      paidCents: paidCents ?? 0,
    })
    // A hold may still lapse, so a row can resemble it, but never be it.
    return [...listed(person), ...(booking.status === 'confirmed' ? [figures] : [])]
  }

  const known: Known[] = []
  await forEachWithPauses(stored, (booking) =>
    known.push({
      reference: booking.reference,
      isConfirmed: booking.status === 'confirmed',
      keys: [...(booking.importKeys ?? []), ...keysNow(booking)],
    }),
  )
  return known
}
