import type { Payload, PayloadRequest } from 'payload'
import { withClaim, without } from '@/features/catalog/seats/rules'
import { changeSeats, seatMaps } from '@/features/catalog/seats/seat-maps'
import { personalFields } from '@/lib/cms/declared-fields'
import type { PersonalData } from '@/lib/cms/personal-data'
import { inSession, sessionOf } from '@/lib/db/transaction'
import type { ProviderMode, ProviderName } from '@/providers/payments/types'

export type LostPayment = {
  provider: ProviderName
  mode: ProviderMode
  attemptId: string
  paymentId: string
  chargeId?: string
  createdAt?: string
  /** Undefined while the payment is pending. */
  amountCents?: number
  /** Refunded, or taken back in a dispute. */
  returnedCents: number
  /** The ids of its entries in the ledger. */
  entries?: string[]
}

/** A booking that was made after the backup, as far as a provider or the replaced data knows it. */
export type LostBooking = {
  /** Its reference, or the id of its payment if not even that is known. */
  _id: string
  mode: ProviderMode
  departureId?: string
  seats?: number
  name?: string
  email?: string
  phone?: string
  payments: LostPayment[]
  /**
   * The owner has dismissed it. The record stays, without personal data, so that a webhook does not
   * recreate it.
   */
  dismissed?: boolean
}

export const lostBookings = (payload: Payload) =>
  payload.db.connection.collection<LostBooking>('lost-bookings')

export const claimIdOf = ({ _id }: LostBooking) => `lost ${_id}`

const isPaidBack = ({ amountCents, returnedCents }: LostPayment) =>
  amountCents !== undefined && returnedCents >= amountCents

export const wantsSeats = ({ dismissed, payments }: LostBooking) =>
  !dismissed && !(payments.length && payments.every(isPaidBack))

/** Stores it and keeps its seats off sale, even beyond the capacity: they were sold first. */
export async function saveLostBooking(req: PayloadRequest, lost: LostBooking) {
  const options = { session: await sessionOf(req) }
  const { _id, departureId, seats, mode } = lost
  await lostBookings(req.payload).replaceOne({ _id }, lost, {
    ...options,
    upsert: true,
    ignoreUndefined: true,
  })
  if (!departureId || !seats) return
  if (!(await seatMaps(req.payload).findOne({ _id: departureId }, options))) return
  const id = claimIdOf(lost)
  await changeSeats(req, departureId, (map) =>
    wantsSeats(lost) ? withClaim(map, { id, kind: 'held', seats, mode }) : without(map, id),
  )
}

export async function deleteLostBooking(req: PayloadRequest, _id: string) {
  await lostBookings(req.payload).deleteOne({ _id }, await inSession(req))
}

export const findLostBooking = async (req: PayloadRequest, _id: string) =>
  lostBookings(req.payload).findOne({ _id }, { session: await sessionOf(req) })

export const lostBookingRecords: PersonalData = {
  label: 'Bookings lost in a restore',
  collection: 'lost-bookings',
  find: async (req, email) =>
    lostBookings(req.payload)
      .find({ email }, { session: await sessionOf(req) })
      .toArray(),
  erase: async (req, email) => {
    // A lost booking stores personal data under the same field names as a booking.
    const fields = personalFields(req.payload.collections.bookings.config)
    const names = fields.map(({ path }) => path).filter((path) => !path.includes('.'))
    await lostBookings(req.payload).updateMany({ email }, [{ $unset: names }], {
      session: await sessionOf(req),
    })
    return []
  },
}
