import type { Payload } from 'payload'
import { inMs, now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { probeDelayMs } from './retry-rules'
import { addPausedTime } from './store'

/** Exists while the mail server takes no mail from us. One record serves all instances. */
export type Pause = {
  _id: 'mail'
  since: Date
  error: string
  /** False while the trouble may be one recipient's alone. */
  isSure: boolean
  failures: number
  nextProbeAt: Date
}

const pauses = (payload: Payload) => payload.db.connection.collection<Pause>('mail-pause')
const ONE = { _id: 'mail' } as const

export const currentPause = (payload: Payload) => pauses(payload).findOne(ONE)

const probeAfter = (since: Date) => inMs(probeDelayMs(now().getTime() - since.getTime()))

export async function pauseMail(payload: Payload, reason: Pick<Pause, 'error' | 'isSure'>) {
  await pauses(payload).updateOne(
    ONE,
    {
      $set: reason,
      $inc: { failures: 1 },
      $setOnInsert: { since: now(), nextProbeAt: probeAfter(now()) },
    },
    { upsert: true },
  )
}

/** Whether this sender is the one that may now try a mail, to see if the trouble is over. */
export async function claimProbe(payload: Payload, { since }: Pause) {
  const { matchedCount } = await pauses(payload).updateOne(
    { ...ONE, nextProbeAt: { $lte: now() } },
    { $set: { nextProbeAt: probeAfter(since) } },
  )
  return matchedCount > 0
}

export async function probeNow(payload: Payload) {
  await pauses(payload).updateOne(ONE, { $set: { nextProbeAt: now() } })
}

export async function resumeMail(payload: Payload, { since }: Pause) {
  // First, so that nobody finds the queue running and its mail too old.
  await addPausedTime(payload, since)
  await pauses(payload).deleteOne({ ...ONE, since })
}

/** For staff. A pause that holds nothing up is not worth their time. */
export async function describePause(payload: Payload) {
  const pause = await currentPause(payload)
  const waiting = pause && (await modelOf(payload, 'messages').countDocuments({ status: 'queued' }))
  if (!pause || !waiting) return null
  const { error, isSure, since, nextProbeAt } = pause
  return { error, isSure, waiting, since: since.toJSON(), nextProbeAt: nextProbeAt.toJSON() }
}

export type PauseReport = Awaited<ReturnType<typeof describePause>>
