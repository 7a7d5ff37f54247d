import type { Payload } from 'payload'
import { isDemoAddress } from '@/features/platform/trade-mode/demo-address'
import { inMs, now } from '@/lib/base/clock'
import type { Update } from '@/lib/db/model'
import { retryThroughOutage } from '@/lib/runtime/outage'
import type { Message, Site } from '@/payload-types'
import type { Failure, MailConnection } from '@/providers/smtp/mail-server'
import { withClaimRenewal } from './claim-message'
import { openContents, UNREADABLE } from './contents'
import { envelope, isInOwnDomain } from './envelope'
import { currentPause, pauseMail, resumeMail } from './pause'
import { isTooOld, retryDelayMs } from './retry-rules'
import { changeClaimed, clearSuspects, markAsSentNow } from './store'

/** Shown to staff beside a message that was not sent. */
type SkipReason = string

/**
 * Returns the reason why a message must not be sent, if there is one. Called just before each
 * attempt.
 */
export type SkipCheck = (payload: Payload, message: Message) => Promise<SkipReason | undefined>

const release = (payload: Payload, message: Message, state: Update<'messages'>) =>
  changeClaimed(payload, message, { ...state, isSending: false })

async function recordSent(payload: Payload, site: Site, { id, to }: Message) {
  await markAsSentNow(payload, id)
  const pause = await currentPause(payload)
  if (!pause) return
  // A server that refuses to relay still accepts mail for its own domain, so this success does not
  // show that the suspect messages were at fault.
  if (isInOwnDomain(site, to)) await clearSuspects(payload)
  await resumeMail(payload, pause)
}

/**
 * The server's reply may not say whether the message or the account is at fault. A message that
 * pauses a running queue is then marked as a suspect. If it fails again after other mail has been
 * sent, the message is at fault.
 */
async function recordFailure(payload: Payload, message: Message, failure: Failure) {
  const { blame, isFinal, error } = failure
  const stopsQueue = blame === 'unknown' && !(await currentPause(payload))
  if (blame === 'message' || (stopsQueue && message.isSuspect)) {
    const retry = { nextAttemptAt: inMs(retryDelayMs(message.attempts)) }
    return release(payload, message, { error, ...(isFinal ? { status: 'failed' } : retry) })
  }
  // Leave the address out, because erasing the recipient does not erase the pause record.
  const reason = error.replaceAll(message.to, 'the recipient')
  await pauseMail(payload, { error: reason, isSure: blame === 'account' })
  return release(payload, message, {
    error,
    nextAttemptAt: now(),
    ...(stopsQueue && { isSuspect: true }),
  })
}

export const whyNotSend = async (payload: Payload, message: Message, whySkip?: SkipCheck) =>
  isDemoAddress(message.to) ? 'The recipient is demo data.' : whySkip?.(payload, message)

type SendContext = { site: Site; connection: MailConnection; whySkip?: SkipCheck }

/** Makes one attempt at a claimed message, and records what came of it. */
export async function sendMessage(
  payload: Payload,
  claimed: Message,
  { site, connection, whySkip }: SendContext,
): Promise<unknown> {
  const end = (status: Message['status'], error: string) =>
    release(payload, claimed, { status, error })
  const message = openContents(payload, claimed)
  if (!message) return end('failed', UNREADABLE)
  const reason = await whyNotSend(payload, message, whySkip)
  if (reason) return end(message.sentAt ? 'sent' : 'cancelled', reason)
  if (isTooOld(message, now()) && !(await currentPause(payload)))
    return end('failed', `Not sent within 3 days. ${message.error ?? ''}`.trim())

  const sending = envelope(payload, site, message).then(
    connection.send,
    (error: Error): Failure => ({
      blame: 'message',
      isFinal: false,
      error: `An attachment could not be made: ${error.message}`,
    }),
  )
  const failure = await withClaimRenewal(payload, message, sending)
  return retryThroughOutage<unknown>(() =>
    failure ? recordFailure(payload, message, failure) : recordSent(payload, site, message),
  )
}
