import type { mongo } from 'mongoose'
import type { Payload, PayloadRequest } from 'payload'
import { holdNewMail } from '@/features/platform/mail/store'
import { databaseOf } from '@/lib/db/model'
import { inSession, sessionOf } from '@/lib/db/transaction'
import type { Booking } from '@/payload-types'

/** How far one provider has been asked about the time since the archive. */
export type Asking = {
  listed?: boolean
  /** Why it will not list its new payments. That must not keep the hold on for ever. */
  listRefused?: string
  /** The last of the archive's payments that has been looked up. */
  after?: string
  /** The ids of payments that the provider would not show. */
  refused?: string[]
  done?: boolean
  error?: string
}

/** The last restore. Refunds and waiting mail are held until it has `confirmedAt`. */
export type Restore = {
  _id: 'last'
  /** From when on the records know nothing. */
  since: Date
  restoredAt: Date
  withoutSecret: boolean
  /** Set by the first start, once the revocations have been carried forward. */
  preparedAt?: Date
  replacedOwnData?: boolean
  /** Sentences for the owner. */
  carried: string[]
  lost: string[]
  /** Announcements that were being sent, and are stopped until the owner decides. */
  announcements: string[]
  /** By provider and mode. */
  asked: Record<string, Asking>
  heldAt?: Date
  confirmedAt?: Date
}

export const RESTORES = 'restores'
export const LAST = { _id: 'last' } as const

export const restoresIn = (db: mongo.Db) => db.collection<Restore>(RESTORES)
export const restores = (payload: Payload) => restoresIn(databaseOf(payload))

export const lastRestore = async (req: PayloadRequest) =>
  restores(req.payload).findOne(LAST, { session: await sessionOf(req) })

export async function updateLastRestore(req: PayloadRequest, update: mongo.UpdateFilter<Restore>) {
  await restores(req.payload).updateOne(LAST, update, await inSession(req))
}

/** The restore that the owner has yet to go through, if any. */
export async function openRestore(req: PayloadRequest) {
  const restore = await lastRestore(req)
  return restore && !restore.confirmedAt ? restore : undefined
}

/** The open restore, if the booking is from its archive. */
export async function restoreOf(req: PayloadRequest, { createdAt }: Booking) {
  const restore = await openRestore(req)
  return restore && new Date(createdAt) <= restore.restoredAt ? restore : undefined
}

/**
 * Runs work that the site may have done once before the restore, and holds the mail that it writes
 * about the booking. Call it inside the booking's transaction.
 */
export async function holdingItsMail<T>(
  req: PayloadRequest,
  booking: Booking,
  work: () => Promise<T>,
) {
  if (!(await restoreOf(req, booking))) return work()
  const { result, held } = await holdNewMail(req, booking.id, work)
  // Collides with a confirmation at the same moment, which would leave this mail held for ever.
  if (held) await updateLastRestore(req, { $currentDate: { heldAt: true } })
  return result
}
