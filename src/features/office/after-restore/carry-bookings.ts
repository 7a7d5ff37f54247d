import type { mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import type { Replaced } from '@/features/platform/backup/replaced-data'
import { cancelHeldMail } from '@/features/platform/mail/store'
import { eraseBooking } from '@/features/sales/bookings/erase-booking'
import { carryLaterValues } from '@/features/sales/bookings/store'
import { findLostBooking, saveLostBooking } from '@/features/sales/payments/lost-bookings'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import type { Booking } from '@/payload-types'

export type Noted = Pick<Booking, 'reference' | 'name' | 'groupSize' | 'status' | 'mode'> & {
  _id: mongo.ObjectId
  isErased?: boolean
  email?: string
  phone?: string
  departure: mongo.ObjectId
  linkVersion?: number
  remindersSent?: string[]
  confirmedAt?: Date
  updatedAt: Date
  formerAddresses?: Booking['formerAddresses']
}

/** Staff can give an erased booking an address again. */
const isAnonymous = ({ isErased, email }: Noted) => isErased && !email

async function carryOne(req: PayloadRequest, archived: Noted, noted: Noted) {
  const { _id, reference } = archived

  if (isAnonymous(noted)) {
    if (!archived.email) return []
    await eraseBooking(req, String(_id))
    return [`Booking ${reference} stays anonymous.`]
  }
  const isRevoked = (noted.linkVersion ?? 0) > (archived.linkVersion ?? 0)
  const hasMoved = noted.email !== archived.email && noted.updatedAt >= archived.updatedAt
  const reminders = noted.remindersSent?.filter((mark) => !archived.remindersSent?.includes(mark))
  const $set = {
    ...(isRevoked && { linkVersion: noted.linkVersion }),
    ...(hasMoved && { email: noted.email, updatedAt: noted.updatedAt }),
    ...(hasMoved && { formerAddresses: noted.formerAddresses ?? null }),
    ...(reminders?.length && { remindersSent: [...(archived.remindersSent ?? []), ...reminders] }),
  }
  await carryLaterValues(req, _id, $set)
  if (!hasMoved) return isRevoked ? [`The old links of booking ${reference} stay revoked.`] : []
  const toOldAddress = { cause: String(_id), to: archived.email }
  await cancelHeldMail(req, toOldAddress, 'The booking has another address now.')
  return [`Booking ${reference} keeps its later address, so its old links stay dead.`]
}

/** A provider knows nothing of a booking that was paid by transfer, and little of who made one. */
async function noteLost(req: PayloadRequest, noted: Noted) {
  const { reference: _id, status, mode, name, email, phone, groupSize: seats } = noted
  if (mode === 'demo' || (await findLostBooking(req, _id))) return
  // Otherwise the provider would name the payer again.
  if (isAnonymous(noted)) return saveLostBooking(req, { _id, mode, payments: [], dismissed: true })
  if (status !== 'confirmed' && status !== 'processing') return
  const departureId = String(noted.departure)
  await saveLostBooking(req, { _id, mode, name, email, phone, seats, departureId, payments: [] })
}

/** Revoked links, changed addresses, erasures and sent reminders; and the bookings that the archive lacks. */
export async function carryBookings(req: PayloadRequest, replaced: Replaced) {
  const said: string[] = []
  for (const noted of await replaced<Noted>('bookings')) {
    const archived = await modelOf(req.payload, 'bookings').collection.findOne<Noted>({
      reference: noted.reference,
    })
    if (archived) said.push(...(await inTransaction(req, () => carryOne(req, archived, noted))))
    else await inTransaction(req, () => noteLost(req, noted))
  }
  return said
}
