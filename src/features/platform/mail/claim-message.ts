import type { Payload } from 'payload'
import { inMs, now } from '@/lib/base/clock'
import { modelOf, type Filter, type Stored } from '@/lib/db/model'
import type { Sort } from '@/lib/db/query-types'
import type { Message } from '@/payload-types'
import { claimProbe, currentPause } from './pause'
import { changeClaimed, CLAIM_MS, claimMessage } from './store'

/**
 * How many of an announcement's recipients may fail before we assume that the mail account is the
 * problem.
 */
const MAX_UNEXPLAINED_BULK_FAILURES = 5

/** Claims the next mail that is ready to send, apart from those in `underWay`. */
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
  // The pause may be caused by one bad recipient, so mail that has not been tried yet does not
  // wait.
  if (!pause.isSure && (!bulk || pause.failures < MAX_UNEXPLAINED_BULK_FAILURES)) {
    const untried = await claim({ attempts: 0 }, { nextAttemptAt: 1 })
    if (untried) return untried
  }
  return (await messages.exists(due)) && (await claimProbe(payload, pause))
    ? claim({}, { attempts: 1, queuedAt: -1 })
    : undefined
}

export async function withClaimRenewal<T>(payload: Payload, message: Message, work: Promise<T>) {
  const renew = () =>
    void changeClaimed(payload, message, { nextAttemptAt: inMs(CLAIM_MS) }).catch(() => undefined)
  const renewing = setInterval(renew, CLAIM_MS / 3)
  return work.finally(() => clearInterval(renewing))
}
