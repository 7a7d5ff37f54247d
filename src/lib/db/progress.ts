import type { mongo } from 'mongoose'
import type { Payload } from 'payload'
import { now } from '../base/clock'
import { withLock } from '../base/lock'
import { claim } from './claim'
import { databaseOf } from './model'

// Counts overlap, so that a record that was being written during one is picked up by the next.
const OVERLAP_MS = 10_000

type Count = 'daily-totals' | 'inquiry-totals'
type Progress = {
  _id:
    | Count
    | 'backup'
    | 'nightly backup'
    | 'system test'
    | 'set-up guide put away'
    | 'review requests begin'
    | `backup before ${string}`
  at: Date
  busyUntil?: Date
  /** What went wrong the last time, in words for the owner. */
  problem?: string
}

/** When some recurring work was last done. */
export const progressIn = (db: mongo.Db) => db.collection<Progress>('progress')
export const progress = (payload: Payload) => progressIn(databaseOf(payload))

export async function markDone(db: mongo.Db, _id: Progress['_id'], at = now()) {
  await progressIn(db).updateOne({ _id }, { $set: { at } }, { upsert: true })
}

export async function markUndone(db: mongo.Db, _id: Progress['_id']) {
  await progressIn(db).deleteOne({ _id })
}

/** The time of the first call, unless `markDone` has set another since. */
export async function firstDoneAt(payload: Payload, _id: Progress['_id']) {
  const at = now()
  const before = await progress(payload).findOneAndUpdate(
    { _id },
    { $setOnInsert: { at } },
    { upsert: true },
  )
  return before?.at ?? at
}

/** Claims work that has not been done since `since`, unless another process has claimed it. */
export async function claimWork(
  payload: Payload,
  _id: Progress['_id'],
  since: Date,
  forMs: number,
) {
  await progress(payload).updateOne(
    { _id },
    { $setOnInsert: { at: new Date(0) } },
    { upsert: true },
  )
  return claim(progress(payload), { _id, at: { $lt: since } }, forMs)
}

/** Ends the claim that `claimWork` made. */
export async function finishWork(payload: Payload, { _id, at, problem }: Progress) {
  await progress(payload).updateOne({ _id }, { $set: { at, problem }, $unset: { busyUntil: 1 } })
}

/** Writes a record and removes it again. Says whether it could be read in between. */
export async function tryWriting(payload: Payload, session: mongo.ClientSession) {
  const probe = { _id: 'system test' } as const
  await progress(payload).insertOne({ ...probe, at: now() }, { session })
  return Boolean(await progress(payload).findOneAndDelete(probe, { session }))
}

/** Calls `count` with the time since which it must look for changes, and records the run. */
export const sinceLastCount = (
  payload: Payload,
  _id: Count,
  count: (since: Date) => Promise<void>,
) =>
  withLock(_id, async () => {
    const at = now()
    const last = await progress(payload).findOne({ _id })
    await count(new Date(Math.min(last?.at.getTime() ?? 0, at.getTime()) - OVERLAP_MS))
    await markDone(databaseOf(payload), _id, at)
  })
