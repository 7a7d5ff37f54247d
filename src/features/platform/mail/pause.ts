import type { Payload } from 'payload'
import { inMs, now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { probeDelayMs } from './retry-rules'
import { addPausedTime } from './store'

/** Exists while the mail server is not accepting our mail. All instances share one record. */
export type Pause = {
  _id: 'mail'
  since: Date
  error: string
  /** False while the failure may be caused by a single recipient. */
  isSure: boolean
  failures: number
  nextProbeAt: Date
}

const pauses = (payload: Payload) => payload.db.connection.collection<Pause>('mail-pause')
const PAUSE_ID = { _id: 'mail' } as const

export const currentPause = (payload: Payload) => pauses(payload).findOne(PAUSE_ID)

const probeAfter = (since: Date) => inMs(probeDelayMs(now().getTime() - since.getTime()))

export async function pauseMail(payload: Payload, reason: Pick<Pause, 'error' | 'isSure'>) {
  await pauses(payload).updateOne(
    PAUSE_ID,
    {
      $set: reason,
      $inc: { failures: 1 },
      $setOnInsert: { since: now(), nextProbeAt: probeAfter(now()) },
    },
    { upsert: true },
  )
}

/**
 * Returns true to the one process that may now try a mail, to see whether the server works again.
 */
export async function claimProbe(payload: Payload, { since }: Pause) {
  const { matchedCount } = await pauses(payload).updateOne(
    { ...PAUSE_ID, nextProbeAt: { $lte: now() } },
    { $set: { nextProbeAt: probeAfter(since) } },
  )
  return matchedCount > 0
}

export async function probeNow(payload: Payload) {
  await pauses(payload).updateOne(PAUSE_ID, { $set: { nextProbeAt: now() } })
}

export async function resumeMail(payload: Payload, { since }: Pause) {
  // Update `pausedMs` before ending the pause, or a sender could give up on this mail as too old.
  await addPausedTime(payload, since)
  await pauses(payload).deleteOne({ ...PAUSE_ID, since })
}

/**
 * Describes the pause for staff. Returns null if no mail is waiting, since they need not act then.
 */
export async function describePause(payload: Payload) {
  const pause = await currentPause(payload)
  const waiting = pause && (await modelOf(payload, 'messages').countDocuments({ status: 'queued' }))
  if (!pause || !waiting) return null
  const { error, isSure, since, nextProbeAt } = pause
  return { error, isSure, waiting, since: since.toJSON(), nextProbeAt: nextProbeAt.toJSON() }
}

export type PauseReport = Awaited<ReturnType<typeof describePause>>
