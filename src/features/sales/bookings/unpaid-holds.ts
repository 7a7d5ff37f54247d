import type { PayloadRequest } from 'payload'
import { inboxOf } from '@/features/platform/mail/flood-guard'
import { DAY_MS, msAgo, now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { keyedHash } from '@/lib/base/keyed-hash'
import { idOf } from '@/lib/cms/relation'
import { sessionOf } from '@/lib/db/transaction'
import type { Booking, Departure } from '@/payload-types'

const REMEMBERED_MS = { checkout: DAY_MS, transfer: 30 * DAY_MS }
const MAX_LAPSED_CHECKOUTS_PER_VISITOR = 2
const MAX_LAPSED_CHECKOUTS_PER_SEAT = 4

type Kind = keyof typeof REMEMBERED_MS

/**
 * Stored separately, because a booking overwrites its hold when it is renewed or changes departure.
 */
type UnpaidHold = {
  booking: string
  departure: string
  kind: Kind
  /** Keyed hashes of the IP address and, once it is confirmed, the email address. */
  by: string[]
  seats: number
  until: Date
  expiresAt: Date
}

const unpaidHolds = ({ payload }: PayloadRequest) =>
  payload.db.connection.collection<UnpaidHold>('unpaid-holds')

export const inboxKey = (req: PayloadRequest, email: string) =>
  keyedHash(req.payload, 'inbox', inboxOf(email))

/** Notes that a visitor keeps seats from sale without having paid. */
export async function noteUnpaidHold(
  req: PayloadRequest,
  booking: Booking,
  kind: Kind,
  by: string[],
) {
  const until = new Date(booking.holdUntil ?? 0)
  await unpaidHolds(req).updateOne(
    { booking: booking.id, departure: idOf(booking.departure), kind, until },
    {
      $addToSet: { by: { $each: by } },
      $max: { seats: booking.groupSize },
      $set: { expiresAt: new Date(until.getTime() + REMEMBERED_MS[kind]) },
    },
    { upsert: true, session: await sessionOf(req) },
  )
}

/**
 * Deletes the records of a booking that is confirmed in the end. If staff cancel the booking, its
 * hold counts as lapsed.
 */
export async function closeUnpaidHolds(req: PayloadRequest, { id, status }: Booking) {
  const options = { session: await sessionOf(req) }
  if (status === 'confirmed') await unpaidHolds(req).deleteMany({ booking: id }, options)
  if (status === 'cancelled')
    await unpaidHolds(req).updateMany({ booking: id }, { $min: { until: now() } }, options)
}

const lapsedOn = async (req: PayloadRequest, departure: string, kind: Kind) =>
  unpaidHolds(req)
    .find(
      { departure, kind, until: { $lte: now(), $gt: msAgo(REMEMBERED_MS[kind]) } },
      { session: await sessionOf(req) },
    )
    .toArray()

/**
 * Whether a new checkout may keep its seats off sale. If not, it can still be paid, and the seats
 * go to whoever pays first. The second limit counts all visitors together, to stop someone who uses
 * many IP addresses.
 */
export async function mayHoldSeats(
  req: PayloadRequest,
  { id, capacity }: Pick<Departure, 'id' | 'capacity'>,
  visitor: string,
) {
  const lapsed = await lapsedOn(req, id, 'checkout')
  return (
    lapsed.filter(({ by }) => by.includes(visitor)).length < MAX_LAPSED_CHECKOUTS_PER_VISITOR &&
    lapsed.reduce((sum, { seats }) => sum + seats, 0) < capacity * MAX_LAPSED_CHECKOUTS_PER_SEAT
  )
}

export async function refuseSecondTransfer(req: PayloadRequest, booking: Booking, by: string[]) {
  const lapsed = await lapsedOn(req, idOf(booking.departure), 'transfer')
  if (lapsed.some((hold) => hold.by.some((key) => by.includes(key))))
    throw new Refusal(
      429,
      'We held seats on this departure for a transfer that did not come, and cannot do so again. Please choose another way to pay, or write to us.',
    )
}
