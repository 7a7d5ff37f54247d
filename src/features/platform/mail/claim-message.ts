import type { Payload } from 'payload'
import { inMs, now } from '@/lib/base/clock'
import { modelOf, type Filter, type Stored } from '@/lib/db/model'
import type { Sort } from '@/lib/db/query-types'
import type { Message } from '@/payload-types'
import { claimProbe, currentPause } from './pause'
import { changeClaimed, CLAIM_MS, claimMessage } from './store'

/** How many of an announcement's recipients are tried before the doubt falls on the account. */
const BULK_TRIES_IN_DOUBT = 5

/** Takes the next mail that may go, apart from those `underWay`. */
export async function claimNext(payload: Payload, bulk: boolean, underWay: string[]) {
  const messages = modelOf(payload, 'messages')
  const due: Filter<'messages'> = {
    status: 'queued',
    bulk,
    nextAttemptAt: { $lte: now() },
    _id: { $nin: underWay },
  }

  const claim = (filter: Filter<'messages'>, sort: Sort<Stored<'messages'>>) =>
    claimMessage(payload, { ...due, ...filter }, sort)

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

export async function keepingClaim<T>(payload: Payload, message: Message, work: Promise<T>) {
  const renew = () =>
    void changeClaimed(payload, message, { nextAttemptAt: inMs(CLAIM_MS) }).catch(() => undefined)
  const renewing = setInterval(renew, CLAIM_MS / 3)
  return work.finally(() => clearInterval(renewing))
}
