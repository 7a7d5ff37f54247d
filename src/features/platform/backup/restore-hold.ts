import type { mongo } from 'mongoose'
import type { Payload, PayloadRequest } from 'payload'
import { holdNewMail } from '@/features/platform/mail/store'
import { databaseOf } from '@/lib/db/model'
import { inSession, sessionOf } from '@/lib/db/transaction'
import type { Booking } from '@/payload-types'

/** The progress of checking one payment provider for what happened since the archive was made. */
export type Asking = {
  listed?: boolean
  /** Why the provider refused to list its new payments. A refusal must not hold refunds forever. */
  listRefused?: string
  /** The last of the archive's payments that has been looked up. */
  after?: string
  /** The ids of payments that the provider refused to show. */
  refused?: string[]
  done?: boolean
  error?: string
}

/** The last restore. Refunds and waiting mail are held until it has `confirmedAt`. */
export type Restore = {
  _id: 'last'
  /** The time from which the restored data is missing changes. */
  since: Date
  restoredAt: Date
  withoutSecret: boolean
  /** Set by the first start after the restore, once revocations such as opt-outs are reapplied. */
  preparedAt?: Date
  replacedOwnData?: boolean
  /** `carried` and `lost` are messages for the owner: what was reapplied, and what could not be. */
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

/** The unconfirmed restore, if the booking came from its archive. */
export async function restoreOf(req: PayloadRequest, { createdAt }: Booking) {
  const restore = await openRestore(req)
  return restore && new Date(createdAt) <= restore.restoredAt ? restore : undefined
}

/**
 * Runs work that the site may already have done before the restore, and holds back any mail that
 * the work queues about the booking. Call it inside the booking's transaction.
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
