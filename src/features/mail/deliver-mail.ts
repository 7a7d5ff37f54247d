import type { Payload } from 'payload'
import { inMs, now } from '@/lib/clock'
import { isDemoAddress } from '@/lib/demo-address'
import { env } from '@/lib/env'
import { modelOf } from '@/lib/model'
import { outlastOutage } from '@/lib/outage'
import type { Message, Site } from '@/payload-types'
import { connectMailServer, type Delivery, type Envelope } from '@/providers/smtp/mail-server'
import { openContents, UNREADABLE } from './contents'
import { ownAddress } from './queue-mail'
import { isTooOld, retryDelayMs } from './retry-rules'

const CLAIM_MS = 15_000

/** Says why a message must no longer go, if so. It is asked just before each attempt. */
export type Objection = (payload: Payload, message: Message) => Promise<string | undefined>

/** Announcements have a lane and a connection of their own, so that they delay nothing else. */
type Lane = { bulk: boolean; objection?: Objection }

/** A claim is a postponed next attempt. If this process dies, it simply comes due again. */
async function claimNext(payload: Payload, bulk: boolean): Promise<Message | undefined> {
  const claimed = await modelOf(payload, 'messages')
    .findOneAndUpdate(
      { status: 'queued', bulk, nextAttemptAt: { $lte: now() } },
      { nextAttemptAt: inMs(CLAIM_MS), waitsForServer: false, $inc: { attempts: 1 } },
      { sort: { nextAttemptAt: 1 }, new: true },
    )
    .lean()
  return claimed ? ({ ...claimed, id: String(claimed._id) } as unknown as Message) : undefined
}

function envelope(site: Site, message: Message): Envelope {
  const { to, subject, html, text, messageId, replyTo, unsubscribeUrl, attachments, bulk } = message
  const { MAIL_FROM, SITE_URL } = env()
  const address = ownAddress(site) || `no-reply@${new URL(SITE_URL).hostname}`
  return {
    from: MAIL_FROM ?? { name: site.name, address },
    ...{ to, subject, html, text, messageId },
    replyTo: replyTo ?? undefined,
    attachments: (attachments ?? []).map(({ filename, contentType, content }) => ({
      filename,
      contentType,
      content,
    })),
    headers: {
      ...(bulk ? { Precedence: 'bulk' } : { 'Auto-Submitted': 'auto-generated' }),
      ...(unsubscribeUrl && {
        'List-Unsubscribe': `<${unsubscribeUrl}>`,
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  }
}

function stateAfter(delivery: Delivery, { attempts }: Message) {
  if (delivery.outcome === 'sent') return { status: 'sent', sentAt: now(), error: null }
  if (delivery.outcome === 'rejected') return { status: 'failed', error: delivery.error }
  return {
    error: delivery.error,
    nextAttemptAt: inMs(retryDelayMs(attempts)),
    waitsForServer: delivery.outcome === 'unreachable',
  }
}

/** Sends what is due in one lane, until nothing is or the server cannot be reached. */
export async function deliverMail(
  payload: Payload,
  { bulk, objection }: Lane,
  url = env().SMTP_URL,
) {
  let message = url && (await claimNext(payload, bulk))
  if (!url || !message) return
  const messages = modelOf(payload, 'messages')
  const site = await payload.findGlobal({ slug: 'site', depth: 0 })
  const server = connectMailServer(url)
  let reached = false

  async function attempt(message: Message) {
    const claim = { _id: message.id, status: 'queued', attempts: message.attempts }
    const reason = isDemoAddress(message.to)
      ? 'The recipient is demo data.'
      : await objection?.(payload, message)
    if (reason)
      return void (await messages.updateOne(claim, { status: 'cancelled', error: reason }))
    if (isTooOld(new Date(message.queuedAt), now())) {
      return void (await messages.updateOne(claim, {
        status: 'failed',
        error: `Not sent within 3 days. ${message.error ?? ''}`.trim(),
      }))
    }
    const opened = openContents(payload, message)
    if (!opened)
      return void (await messages.updateOne(claim, { status: 'failed', error: UNREADABLE }))
    const renew = () =>
      void messages.updateOne(claim, { nextAttemptAt: inMs(CLAIM_MS) }).catch(() => undefined)
    const renewing = setInterval(renew, CLAIM_MS / 3)
    const delivery = await server
      .send(envelope(site, opened))
      .finally(() => clearInterval(renewing))
    // A mail that went is recorded as sent, even if it was cancelled on its way.
    const target = delivery.outcome === 'sent' ? { _id: message.id } : claim
    await outlastOutage(() => messages.updateOne(target, stateAfter(delivery, message)))
    return delivery.outcome
  }

  try {
    for (; message; message = await claimNext(payload, bulk)) {
      const outcome = await attempt(message)
      if (outcome === 'unreachable') return
      if (outcome !== 'sent' || reached) continue
      // The server is back, so what backed off because of it need not wait any longer.
      reached = true
      await messages.updateMany(
        { status: 'queued', bulk, waitsForServer: true },
        { nextAttemptAt: now() },
      )
    }
  } finally {
    server.close()
  }
}
