import { createHash } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { probeNow } from '@/features/platform/mail/pause'
import { requireMail } from '@/features/platform/mail/queue-mail'
import { cancelFailedMail, requeueFailedMail } from '@/features/platform/mail/store'
import { Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { hasRole } from '@/lib/cms/access'
import type { Message } from '@/payload-types'
import { whyStale } from './why-stale'

/** Limited because each mail is checked against its record while the user waits. */
const MAX_AT_ONCE = 2000

/** Mail that had failed by `asOf`: all of it, or that of one record, such as an announcement. */
type Scope = { asOf: string; cause?: string }

async function classifyFailedMail(req: PayloadRequest, { asOf, cause }: Scope) {
  const { docs, totalDocs } = await req.payload.find({
    collection: 'messages',
    where: {
      status: { equals: 'failed' },
      updatedAt: { less_than_equal: asOf },
      ...(cause && { cause: { equals: cause } }),
      ...(!hasRole(req.user, 'owner') && { kind: { not_equals: 'account' } }),
    },
    select: { html: false, attachments: false, unsubscribeUrl: false },
    sort: ['bulk', '-id'],
    limit: MAX_AT_ONCE,
    depth: 0,
  })
  const toResend: Message[] = []
  const stale = new Map<string, string>()
  // Mail that was encrypted with another secret stays failed, so that it can be sent once the right
  // secret is back.
  const readable = (docs as Message[]).filter(({ text }) => text)
  for (const message of readable) {
    const reason = await whyStale(req, message)
    if (reason) stale.set(message.id, reason)
    else toResend.push(message)
  }
  const list = JSON.stringify([toResend.map(({ id, queuedAt }) => [id, queuedAt]), [...stale]])
  const preview = {
    resend: toResend.length,
    stale: stale.size,
    unreadable: docs.length - readable.length,
    later: totalDocs - docs.length,
    shown: { asOf, cause, digest: createHash('sha256').update(list).digest('base64url') },
  }
  return { preview, stale, ids: toResend.map(({ id }) => id) }
}

export async function previewResendAll(req: PayloadRequest, cause?: string) {
  requireMail()
  // Not `now()`, which tests can set: the database layer sets `updatedAt` from the real clock.
  return (await classifyFailedMail(req, { asOf: new Date().toISOString(), cause })).preview
}

export type ResendPreview = Awaited<ReturnType<typeof previewResendAll>>

/** Queues the mail that the preview counted, and cancels the mail that no longer applies. */
export async function resendAll(
  req: PayloadRequest,
  { digest, ...scope }: Scope & { digest: string },
) {
  requireMail()
  const { preview, stale, ids } = await classifyFailedMail(req, scope)
  if (!ids.length && !stale.size)
    return { resent: 0, message: 'That mail has already been dealt with.' }
  if (preview.shown.digest !== digest)
    throw new Refusal(409, 'The failed mail has changed since it was counted. Look at it again.')

  const asOf = new Date(scope.asOf)
  const resent = await requeueFailedMail(req.payload, ids, asOf)
  for (const reason of new Set(stale.values())) {
    const withThisReason = [...stale.keys()].filter((id) => stale.get(id) === reason)
    await cancelFailedMail(req.payload, withThisReason, asOf, reason)
  }
  if (!resent) return { resent, message: 'Nothing was left to send.' }
  await audit(req, { action: 'send', summary: `${count(resent, 'failed mail')}, again` })
  await probeNow(req.payload)
  return { resent, message: `${count(resent, 'mail is', 'mails are')} queued again.` }
}
