import type { mongo } from 'mongoose'
import type { Payload, PayloadRequest } from 'payload'
import { inMs, now } from '@/lib/base/clock'
import { modelOf, type Filter, type Stored, type Update } from '@/lib/db/model'
import type { Sort } from '@/lib/db/query-types'
import { inSession } from '@/lib/db/transaction'
import type { Message } from '@/payload-types'
import { catalogue } from './catalogue'
import { sealContents } from './contents'
import type { heldKinds } from './queries'
import { initialDeliveryState, ownAddress } from './queue-mail'

// Every raw write to stored messages. A `cause` is the id of the record that a mail is about.

const messages = (payload: Payload) => modelOf(payload, 'messages')

export const CLAIM_MS = 15_000

/**
 * Claims a message by postponing its next attempt. If this process dies, the message becomes due
 * again.
 */
export async function claimMessage(
  payload: Payload,
  filter: Filter<'messages'>,
  sort: Sort<Stored<'messages'>>,
) {
  const claimed = await messages(payload)
    .findOneAndUpdate(
      filter,
      { nextAttemptAt: inMs(CLAIM_MS), isSending: true, $inc: { attempts: 1 } },
      { sort, new: true },
    )
    .lean()
  return claimed ? ({ ...claimed, id: String(claimed._id) } as unknown as Message) : undefined
}

/** Does nothing if this attempt has lost its claim on the message. */
export const changeClaimed = (
  payload: Payload,
  { id, attempts }: Message,
  change: Update<'messages'>,
) => messages(payload).updateOne({ _id: id, status: 'queued', isSending: true, attempts }, change)

/** Records a mail as sent, even if it was cancelled while it was being sent. */
export async function markAsSentNow(payload: Payload, id: string) {
  await messages(payload).updateOne(
    { _id: id },
    { status: 'sent', sentAt: now(), error: null, isSending: false },
  )
}

export async function clearSuspects(payload: Payload) {
  await messages(payload).updateMany({ status: 'queued', isSuspect: true }, { isSuspect: false })
}

/** Adds to each queued mail the time that it has waited in the pause which began at `since`. */
export async function addPausedTime(payload: Payload, since: Date) {
  const inThisPause = { $max: [0, { $subtract: [now(), { $max: [since, '$queuedAt'] }] }] }
  await messages(payload).collection.updateMany({ status: 'queued' }, [
    { $set: { pausedMs: { $add: [{ $ifNull: ['$pausedMs', 0] }, inThisPause] } } },
  ])
}

export async function deleteMessages(req: PayloadRequest, ids: string[]) {
  await messages(req.payload).deleteMany({ _id: { $in: ids } }, await inSession(req))
}

export async function deleteMailAbout(req: PayloadRequest, causes: string[]) {
  await messages(req.payload).deleteMany({ cause: { $in: causes } }, await inSession(req))
}

export async function refileMail(req: PayloadRequest, cause: string, newCause: string) {
  await messages(req.payload).updateMany({ cause }, { cause: newCause }, await inSession(req))
}

export async function cancelUnsentMail(
  req: PayloadRequest,
  which: { cause: string; to?: string; kind?: Message['kind'] },
  error: string,
) {
  await messages(req.payload).updateMany(
    { ...which, status: { $nin: ['sent', 'cancelled'] } },
    { status: 'cancelled', error },
    await inSession(req),
  )
}

export async function deleteMailQueuedBefore(payload: Payload, cutoff: Date) {
  // The condition on `createdAt` is redundant, but lets the query use its index.
  await messages(payload).deleteMany({ createdAt: { $lt: cutoff }, queuedAt: { $lt: cutoff } })
}

export async function cancelIfQueued(payload: Payload, id: string) {
  await messages(payload).updateOne({ _id: id, status: 'queued' }, { status: 'cancelled' })
}

/** Keeps the Message-ID, so that a mailbox which already has the mail drops the second copy. */
function requeuedState() {
  const { messageId: _, ...delivery } = initialDeliveryState()
  return { ...delivery, error: null }
}

/** Skips a message that is being sent right now, which would otherwise be sent twice. */
export async function makeDueNow(payload: Payload, id: string) {
  await messages(payload).updateOne(
    { _id: id, status: 'queued', isSending: { $ne: true } },
    { nextAttemptAt: now(), error: null },
  )
}

/**
 * A mail that was already sent gets a new Message-ID, or the mailbox would drop it as a duplicate.
 */
export async function requeueMessage(payload: Payload, { id, status }: Message) {
  const again = status === 'sent' ? { ...initialDeliveryState(), error: null } : requeuedState()
  await messages(payload).updateOne({ _id: id, status }, again)
}

/**
 * Matches only messages unchanged since `asOf`, so that two simultaneous requests cannot both act
 * on one.
 */
const failedAsOf = (asOf: Date, ids: string[]): Filter<'messages'> => ({
  _id: { $in: ids },
  status: 'failed',
  updatedAt: { $lte: asOf },
})

/** Returns the number of messages that were queued again. */
export async function requeueFailedMail(payload: Payload, ids: string[], asOf: Date) {
  return (await messages(payload).updateMany(failedAsOf(asOf, ids), requeuedState())).modifiedCount
}

export async function cancelFailedMail(payload: Payload, ids: string[], asOf: Date, error: string) {
  await messages(payload).updateMany(failedAsOf(asOf, ids), { status: 'cancelled', error })
}

type BulkMail = Pick<Message, 'to' | 'subject' | 'html' | 'text'> & { unsubscribeUrl: string }

/** Queues a batch of an announcement's mail in one write. */
export async function queueBulkMail(req: PayloadRequest, cause: string, mails: BulkMail[]) {
  const { payload } = req
  const replyTo = ownAddress(await payload.findGlobal({ slug: 'site', depth: 0, req }))
  await messages(payload).insertMany(
    mails.map(({ to, subject, ...contents }) => ({
      ...{ to, subject, replyTo, cause, kind: catalogue.announcement.kind, bulk: true },
      ...sealContents(payload, contents),
      ...initialDeliveryState(),
    })),
    await inSession(req),
  )
}

/** A mail that was sent earlier and then queued again returns to the status `sent`. */
export async function cancelBulkMail(req: PayloadRequest, cause: string, error: string) {
  await messages(req.payload).updateMany(
    { cause, bulk: true, status: 'queued' },
    [{ $set: { status: { $cond: ['$sentAt', 'sent', 'cancelled'] }, error } }],
    await inSession(req),
  )
}

/** Mail that waits for the owner's decision after a restore. The mail job takes queued messages only. */
export const HELD_AFTER_RESTORE = { status: 'restored' } as const

export async function holdQueuedMail(payload: Payload) {
  await messages(payload).collection.updateMany(
    { status: 'queued' },
    { $set: { ...HELD_AFTER_RESTORE, isSending: false } },
  )
}

/** Runs `work`, and holds the mail that it queues about the record. */
export async function holdNewMail<T>(req: PayloadRequest, cause: string, work: () => Promise<T>) {
  const options = await inSession(req)
  const queued = { cause, status: 'queued' } as const
  const earlier = await messages(req.payload).distinct('_id', queued, options)
  const result = await work()
  const { modifiedCount } = await messages(req.payload).updateMany(
    { ...queued, _id: { $nin: earlier } },
    HELD_AFTER_RESTORE,
    options,
  )
  return { result, held: modifiedCount }
}

export type HeldMail =
  { kind: (typeof heldKinds)[keyof typeof heldKinds] } | { cause: string; to?: string }

export async function releaseHeldMail(req: PayloadRequest, which: HeldMail) {
  await messages(req.payload).updateMany(
    { ...HELD_AFTER_RESTORE, ...which },
    requeuedState(),
    await inSession(req),
  )
}

export async function cancelHeldMail(req: PayloadRequest, which: HeldMail, error: string) {
  await messages(req.payload).updateMany(
    { ...HELD_AFTER_RESTORE, ...which },
    { status: 'cancelled', error },
    await inSession(req),
  )
}

export type SentMail = { _id: mongo.ObjectId; sentAt: Date }

/** For mail that is unsent in the restored archive, but was sent after the backup. */
export async function markAsSent(payload: Payload, sent: SentMail[]) {
  if (!sent.length) return
  await messages(payload).collection.bulkWrite(
    sent.map(({ _id, sentAt }) => ({
      updateOne: { filter: { _id }, update: { $set: { status: 'sent', sentAt, error: null } } },
    })),
  )
}
