import type { mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import type { Replaced } from '@/features/platform/backup/replaced-data'
import { cancelHeldMail } from '@/features/platform/mail/store'
import { eraseBooking } from '@/features/sales/bookings/erase-booking'
import { carryLaterValues } from '@/features/sales/bookings/store'
import { findLostBooking, saveLostBooking } from '@/features/sales/payments/lost-bookings'
import { laterLinkStates } from '@/features/trips/traveller-links/links'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import type { Booking } from '@/payload-types'
import { carryHandOvers } from './carry-hand-overs'

export type ReplacedBooking = Pick<
  Booking,
  | 'reference'
  | 'name'
  | 'groupSize'
  | 'status'
  | 'mode'
  | 'formerHolders'
  | 'lines'
  | 'schedule'
  | 'isAmended'
  | 'heldByStaff'
  | 'travellerLinks'
> & {
  _id: mongo.ObjectId
  isErased?: boolean
  email?: string
  phone?: string
  departure: mongo.ObjectId
  linkVersion?: number
  remindersSent?: string[]
  confirmedAt?: Date
  holdUntil?: Date
  updatedAt: Date
  formerAddresses?: Booking['formerAddresses']
}

/** Staff can give an erased booking an address again. */
const isAnonymous = ({ isErased, email }: ReplacedBooking) => isErased && !email

async function carryBooking(
  req: PayloadRequest,
  archived: ReplacedBooking,
  latest: ReplacedBooking,
) {
  const { _id, reference } = archived

  if (isAnonymous(latest)) {
    if (isAnonymous(archived)) return []
    await eraseBooking(req, String(_id))
    return [`Booking ${reference} stays anonymous.`]
  }
  const isRevoked = (latest.linkVersion ?? 0) > (archived.linkVersion ?? 0)
  const hasNewAddress = latest.email !== archived.email && latest.updatedAt >= archived.updatedAt
  const reminders = latest.remindersSent?.filter((mark) => !archived.remindersSent?.includes(mark))
  const $set = {
    ...(isRevoked && { linkVersion: latest.linkVersion }),
    ...laterLinkStates(archived, latest),
    ...(hasNewAddress && { email: latest.email, updatedAt: latest.updatedAt }),
    ...(hasNewAddress && { formerAddresses: latest.formerAddresses ?? null }),
    ...(reminders?.length && { remindersSent: [...(archived.remindersSent ?? []), ...reminders] }),
  }
  await carryLaterValues(req, _id, $set)
  if (!hasNewAddress)
    return isRevoked ? [`The old links of booking ${reference} stay revoked.`] : []
  const toOldAddress = { cause: String(_id), to: archived.email }
  await cancelHeldMail(req, toOldAddress, 'The booking has another address now.')
  return [`Booking ${reference} keeps its later address, so its old links stay dead.`]
}

/**
 * Records a booking that the archive lacks. Providers cannot supply this: they know nothing of
 * bookings paid by transfer, and little about who booked.
 */
async function recordLostBooking(req: PayloadRequest, latest: ReplacedBooking) {
  const { reference: _id, status, mode, name, email, phone, groupSize: seats } = latest
  if (mode === 'demo' || (await findLostBooking(req, _id))) return
  // Saved as dismissed, or the provider's data would bring the erased payer's name back.
  if (isAnonymous(latest)) return saveLostBooking(req, { _id, mode, payments: [], dismissed: true })
  if (status !== 'confirmed' && status !== 'processing') return
  const departureId = String(latest.departure)
  await saveLostBooking(req, { _id, mode, name, email, phone, seats, departureId, payments: [] })
}

/**
 * Reapplies hand-overs, revoked links, changed addresses, erasures and sent reminders, and records
 * the bookings that the archive lacks.
 */
export async function carryBookings(req: PayloadRequest, replaced: Replaced) {
  const report: string[] = []
  for (const latest of await replaced<ReplacedBooking>('bookings')) {
    const find = () =>
      modelOf(req.payload, 'bookings').collection.findOne<ReplacedBooking>({
        reference: latest.reference,
      })
    const before = latest.formerHolders?.length && (await find())
    if (before) await carryHandOvers(req, String(before._id), latest)
    const archived = await find()
    if (archived)
      report.push(...(await inTransaction(req, () => carryBooking(req, archived, latest))))
    else await inTransaction(req, () => recordLostBooking(req, latest))
  }
  return report
}
