import {
  createLocalReq,
  initTransaction,
  killTransaction,
  type Payload,
  type PayloadRequest,
} from 'payload'
import { pendingDraft, storedRecord } from '@/features/catalog/drafts/versions'
import { DAY_MS, inMs, now } from '@/lib/base/clock'
import { answerFor, fieldRefusal, Refusal } from '@/lib/base/errors'
import { clockTimeIn, instantAt } from '@/lib/base/time-zone'
import { isWriteConflict, retryingConflicts } from '@/lib/db/transaction'
import { env } from '@/lib/env'
import { carryOut, reasonOf } from './carry-out'
import type { Action } from './schema'
import { BOTH, removeSchedules, schedulesOf, storeSchedule, type Target } from './store'

const MAX_YEARS = 5

/** A time without an offset is the operator's. */
function instantOf(typed: string) {
  const { TIME_ZONE } = env()
  const isLocal = !/(Z|[+-]\d\d:\d\d)$/.test(typed)
  const at = isLocal ? instantAt(TIME_ZONE, typed) : new Date(typed)
  if (at <= now()) throw fieldRefusal('at', 'That time has passed. Choose a later one.')
  if (at > inMs(MAX_YEARS * 366 * DAY_MS))
    throw fieldRefusal('at', `Choose a time within the next ${MAX_YEARS} years.`)
  if (isLocal && clockTimeIn(TIME_ZONE, at) !== typed.slice(0, 16))
    throw fieldRefusal('at', 'The clocks skip that time as they go forward. Choose another.')
  return at
}

async function stateOf(req: PayloadRequest, { collection, record }: Target) {
  const content = { collection: req.payload.collections[collection].config, id: record }
  const { _status, isPrivateTrip } = await storedRecord(req, content)
  const hasDraft = Boolean(await pendingDraft(req, content))
  return { isLive: _status === 'published', hasDraft, isPrivateTrip }
}

/** `other` is when the record's other action is scheduled, if it is. */
async function whyNot(req: PayloadRequest, target: Target, action: Action, at: Date, other?: Date) {
  const { isLive, hasDraft, isPrivateTrip } = await stateOf(req, target)
  if (isPrivateTrip) return 'This is a client’s private trip, so it cannot be scheduled.'
  if (other?.getTime() === at.getTime()) return 'Publishing and unpublishing need different times.'
  const followsOther = Boolean(other && other < at)
  if (action === 'unpublish')
    return isLive || followsOther
      ? undefined
      : 'It is not on the site by then. Publish it, or schedule that for an earlier time.'
  if (isLive && !hasDraft && !followsOther)
    return 'There are no changes to publish. Make them first, then schedule them.'
  if (!isLive && followsOther)
    return 'It would be published after the time for unpublishing. Change or cancel that first.'
}

/** Carries it out in a transaction that is rolled back, so that the same checks apply as later. */
async function rehearse(payload: Payload, target: Target, action: Action) {
  const req = await createLocalReq({}, payload)
  try {
    await initTransaction(req)
    await carryOut(req, target, action)
  } catch (error) {
    if (isWriteConflict(error) || answerFor(error).status >= 500) throw error
    throw new Refusal(409, `It could not be ${action}ed as it is. ${reasonOf(error)}`)
  } finally {
    await killTransaction(req)
  }
}

export async function setSchedule(
  req: PayloadRequest,
  target: Target,
  action: Action,
  typed: string,
) {
  const { payload } = req
  const at = instantOf(typed)
  const other = (await schedulesOf(payload, target.record)).find(
    (each) => each.action !== action && !each.problem,
  )
  const reason = await whyNot(req, target, action, at, other && new Date(other.at))
  if (reason) throw new Refusal(409, reason)
  await retryingConflicts(() => rehearse(payload, target, action))
  await storeSchedule(payload, target, action, at)
  return at
}

/** A record that will not be published needs no unpublishing either. */
export async function cancelSchedule(req: PayloadRequest, target: Target, action: Action) {
  if (!(await schedulesOf(req.payload, target.record)).some((each) => each.action === action))
    throw new Refusal(409, 'This is no longer scheduled. It may just have been done.')
  const staysOff = action === 'publish' && !(await stateOf(req, target)).isLive
  await removeSchedules(req, target.record, staysOff ? BOTH : [action])
}
