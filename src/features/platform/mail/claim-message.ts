import type { Payload } from 'payload'
import { inMs, now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import type { Message } from '@/payload-types'
import { claimProbe, currentPause } from './pause'

const CLAIM_MS = 15_000

/** How many of an announcement's recipients are tried before the doubt falls on the account. */
const BULK_TRIES_IN_DOUBT = 5

/**
 * Takes the next mail that may go, apart from those `underWay`. A claim is a postponed next attempt:
 * if this process dies, it simply comes due again.
 */
export async function claimNext(payload: Payload, bulk: boolean, underWay: string[]) {
  const messages = modelOf(payload, 'messages')
  const due = { status: 'queued', bulk, nextAttemptAt: { $lte: now() }, _id: { $nin: underWay } }

  async function claim(filter: object, sort: Record<string, 1 | -1>) {
    const claimed = await messages
      .findOneAndUpdate(
        { ...due, ...filter },
        { nextAttemptAt: inMs(CLAIM_MS), isSending: true, $inc: { attempts: 1 } },
        { sort, new: true },
      )
      .lean()
    return claimed ? ({ ...claimed, id: String(claimed._id) } as unknown as Message) : undefined
  }

  const pause = await currentPause(payload)
  if (!pause) return claim({}, { nextAttemptAt: 1 })
  // Nobody waits for what may be another recipient's trouble.
  if (!pause.isSure && (!bulk || pause.failures < BULK_TRIES_IN_DOUBT)) {
    const untried = await claim({ attempts: 0 }, { nextAttemptAt: 1 })
    if (untried) return untried
  }
  return (await messages.exists(due)) && (await claimProbe(payload, pause))
    ? claim({}, { attempts: 1, queuedAt: -1 })
    : undefined
}

/** Matches the message for as long as this attempt has it. */
export const claimOn = ({ id, attempts }: Message) => ({
  _id: id,
  status: 'queued',
  isSending: true,
  attempts,
})

export async function keepingClaim<T>(payload: Payload, message: Message, work: Promise<T>) {
  const renew = () =>
    void modelOf(payload, 'messages')
      .updateOne(claimOn(message), { nextAttemptAt: inMs(CLAIM_MS) })
      .catch(() => undefined)
  const renewing = setInterval(renew, CLAIM_MS / 3)
  return work.finally(() => clearInterval(renewing))
}
