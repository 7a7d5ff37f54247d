import type { Payload, PayloadRequest } from 'payload'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { now } from '@/lib/base/clock'
import { invalidField } from '@/lib/base/errors'
import { withLock } from '@/lib/base/lock'
import { count } from '@/lib/base/words'
import { afterTransaction } from '@/lib/db/after-transaction'
import { inSession, inTransaction, sessionOf } from '@/lib/db/transaction'
import { seatsTaken, type SaleTerms, type Seats, type View } from './rules'
import { noteSeatChange } from './seat-changes'

/**
 * One document for each departure, kept apart so that no admin form overwrites it. Two transactions
 * that change it conflict, so a seat cannot be sold twice.
 */
type SeatMap = Seats & { _id: string; version: number }

export const seatMaps = (payload: Payload) => payload.db.connection.collection<SeatMap>('seat-maps')

export const viewNow = (): View => ({ at: now(), counts: countsHere })

export async function seatMapsOf(payload: Payload, departureIds: string[]) {
  const maps = await seatMaps(payload)
    .find({ _id: { $in: departureIds } })
    .toArray()
  return new Map(maps.map((map) => [map._id, map]))
}

/** Makes this instance's availability show the change as soon as it is committed. */
async function announce(req: PayloadRequest, departureId: string) {
  if (await sessionOf(req)) await afterTransaction(req, async () => noteSeatChange(departureId))
  else noteSeatChange(departureId)
}

/**
 * Runs `work` in a transaction, holding the locks of these departures. Use it for every change to
 * their seats, bookings or money. Inside an open transaction, it just runs `work`.
 */
export function forDepartures<T>(
  req: PayloadRequest,
  departureIds: string[],
  work: () => Promise<T>,
): Promise<T> {
  if (req.transactionID) return work()
  const [first, ...rest] = [...new Set(departureIds)].sort()
  return first
    ? withLock(`departure ${first}`, () => forDepartures(req, rest, work))
    : inTransaction(req, work)
}

export async function loadSeats(req: PayloadRequest, departureId: string): Promise<SeatMap> {
  const map = await seatMaps(req.payload).findOne(
    { _id: departureId },
    { session: await sessionOf(req) },
  )
  if (!map) throw new Error(`The departure ${departureId} has no seat map.`)
  return map
}

/** Saves a seat map that was loaded in this transaction. Throws if it has changed since. */
export async function saveSeats(
  req: PayloadRequest,
  { _id, version }: SeatMap,
  { claims, queue }: Seats,
) {
  const at = now()
  // Expired holds are deleted, so that an instance with a slower clock cannot count them again.
  const live = claims.filter(({ until }) => !until || until > at)
  const { matchedCount } = await seatMaps(req.payload).updateOne(
    { _id, version },
    { $set: { claims: live, queue }, $inc: { version: 1 } },
    { session: await sessionOf(req), ignoreUndefined: true },
  )
  if (!matchedCount) throw new Error(`The seat map ${_id} changed while it was being decided on.`)
  await announce(req, _id)
}

export async function changeSeats(
  req: PayloadRequest,
  departureId: string,
  change: (seats: Seats) => Seats,
) {
  const map = await loadSeats(req, departureId)
  await saveSeats(req, map, change(map))
}

export async function removeFromSeats(req: PayloadRequest, departureId: string, id: string) {
  await seatMaps(req.payload).updateOne(
    { _id: departureId },
    { $pull: { claims: { id }, queue: { id } }, $inc: { version: 1 } },
    { session: await sessionOf(req) },
  )
  await announce(req, departureId)
}

/** Copies a staff edit of the departure to its seat map, inside that edit's transaction. */
export async function setSaleTerms(req: PayloadRequest, departureId: string, terms: SaleTerms) {
  await seatMaps(req.payload).updateOne(
    { _id: departureId },
    { $set: terms, $inc: { version: 1 }, $setOnInsert: { claims: [], queue: [] } },
    { session: await sessionOf(req), upsert: true },
  )
  await announce(req, departureId)
}

/** If a seat is taken after this check, `setSaleTerms` gets a write conflict and the edit fails. */
export async function requireRoomForClaims(
  req: PayloadRequest,
  departureId: string,
  capacity: number,
) {
  const map = await seatMaps(req.payload).findOne(
    { _id: departureId },
    { session: await sessionOf(req) },
  )
  const taken = map ? seatsTaken(map, viewNow()) : 0
  if (capacity < taken) {
    throw invalidField(
      'capacity',
      `${count(taken, 'seat is', 'seats are')} sold, held or offered, so there cannot be fewer.`,
    )
  }
}

export async function deleteSeatMap(req: PayloadRequest, departureId: string) {
  await seatMaps(req.payload).deleteOne({ _id: departureId }, await inSession(req))
  await announce(req, departureId)
}
