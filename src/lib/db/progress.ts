import type { mongo } from 'mongoose'
import type { Payload } from 'payload'
import { now } from '../base/clock'
import { withLock } from '../base/lock'

// What was being written during the last count is picked up by the next.
const OVERLAP_MS = 10_000

type Count = 'daily-totals' | 'inquiry-totals'
type Progress = {
  _id: Count | 'backup' | 'nightly backup' | 'system test' | `backup before ${string}`
  at: Date
  busyUntil?: Date
  /** What went wrong the last time, in words for the owner. */
  problem?: string
}

/** When some recurring work was last done. */
export const progressIn = (db: mongo.Db) => db.collection<Progress>('progress')
export const progress = (payload: Payload) => progressIn(payload.db.connection.getClient().db())

/** Tells `count` from when on it has to look for changes. */
export const sinceLastCount = (
  payload: Payload,
  _id: Count,
  count: (since: Date) => Promise<void>,
) =>
  withLock(_id, async () => {
    const [at, last] = [now(), await progress(payload).findOne({ _id })]
    await count(new Date(Math.min(last?.at.getTime() ?? 0, at.getTime()) - OVERLAP_MS))
    await progress(payload).updateOne({ _id }, { $set: { at } }, { upsert: true })
  })
