// A schedule is kept beside its record, so that no copy or version of the record can carry one.
import type { Payload, PayloadRequest } from 'payload'
import type { PageCollection } from '@/features/platform/page-registry/registry'
import { now } from '@/lib/base/clock'
import { databaseOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'
import type { Action, ShownSchedule } from './schema'

export type Target = { collection: PageCollection; record: string }
export type Schedule = Target & { _id: string; action: Action; at: Date; problem?: string }

const schedules = (payload: Payload) => databaseOf(payload).collection<Schedule>('schedules')

const keyOf = (record: string, action: Action) => `${record}:${action}`
const keysOf = (record: string, actions: Action[]) => ({
  _id: { $in: actions.map((action) => keyOf(record, action)) },
})

export const BOTH: Action[] = ['publish', 'unpublish']

export async function schedulesOf(payload: Payload, record: string): Promise<ShownSchedule[]> {
  const found = await schedules(payload).find(keysOf(record, BOTH)).sort('at').toArray()
  return found.map(({ action, at, problem }) => ({ action, at: at.toISOString(), problem }))
}

const waiting = { problem: { $exists: false } }

export const dueSchedules = (payload: Payload) =>
  schedules(payload)
    .find({ ...waiting, at: { $lte: now() } })
    .sort('at')
    .toArray()

export const comingSchedules = (payload: Payload) =>
  schedules(payload).find(waiting).sort('at').toArray()

export const failedSchedules = (payload: Payload) =>
  schedules(payload)
    .find({ problem: { $exists: true } })
    .sort('at')
    .toArray()

export async function storeSchedule(payload: Payload, target: Target, action: Action, at: Date) {
  const _id = keyOf(target.record, action)
  await schedules(payload).replaceOne({ _id }, { ...target, action, at }, { upsert: true })
}

export async function removeSchedules(req: PayloadRequest, record: string, actions: Action[]) {
  const options = await inSession(req)
  return (await schedules(req.payload).deleteMany(keysOf(record, actions), options)).deletedCount
}

/** Of several instances, only one can commit this. False if it was changed or done meanwhile. */
export async function takeSchedule(req: PayloadRequest, { _id, at }: Schedule) {
  const filter = { _id, at, ...waiting }
  return (await schedules(req.payload).deleteOne(filter, await inSession(req))).deletedCount > 0
}

export async function markFailed(payload: Payload, { _id, at }: Schedule, problem: string) {
  await schedules(payload).updateOne({ _id, at }, { $set: { problem } })
}
