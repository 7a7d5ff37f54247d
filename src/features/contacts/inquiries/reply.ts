import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { withDraftContent } from '@/features/catalog/departures/booked-tour'
import { claimAttachments } from '@/features/platform/files/claim-files'
import { attachmentIds } from '@/features/platform/files/field'
import {
  fileAttachment,
  personalReplyTo,
  queueMail,
  requireMail,
} from '@/features/platform/mail/queue-mail'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { optionalLine, requiredLine, requiredText } from '@/lib/base/input'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { inTransaction } from '@/lib/db/transaction'
import type { Inquiry } from '@/payload-types'
import { fillReply, placeholderProblem, type ReplyValues } from './placeholders'

const MAX_REPLIES = 100

export const replySchema = z.object({
  subject: requiredLine('The subject', 200),
  body: requiredText('The text', 10_000),
  attachments: attachmentIds,
  key: requiredLine('The request’s key', 100),
  /** The address that the screen showed. */
  to: optionalLine('The address', 320),
  /** How many replies the screen showed. */
  seen: z.int('The number of replies seen must be a whole number.').optional(),
})

type Reply = z.output<typeof replySchema>

export async function replyValues(req: PayloadRequest, inquiry: Inquiry): Promise<ReplyValues> {
  const site = await req.payload.findGlobal({ slug: 'site', depth: 0, req })
  const tour = inquiry.tour && (await findOrRefuse(req, 'tours', idOf(inquiry.tour)))
  return {
    name: inquiry.name,
    firstName: inquiry.name.trim().split(/\s+/)[0],
    tour: tour ? (await withDraftContent(req.payload, tour)).title : undefined,
    company: site.name,
  }
}

function filledIn(reply: Reply, part: 'subject' | 'body', values: ReplyValues) {
  const problem = placeholderProblem(reply[part], values)
  if (problem) throw fieldRefusal(part, problem)
  return fillReply(reply[part], values)
}

/** Mails a reply and keeps it on the inquiry. The same key sends it once. */
export const replyToInquiry = (req: PayloadRequest, id: unknown, reply: Reply) =>
  inTransaction(req, async () => {
    const inquiry = await findOrRefuse(req, 'inquiries', id)
    const { email: to, status } = inquiry
    const earlier = inquiry.replies ?? []
    const values = await replyValues(req, inquiry)
    const subject = filledIn(reply, 'subject', values)
    const body = filledIn(reply, 'body', values)
    const sent = earlier.find(({ key }) => key === reply.key)
    if (sent?.body === body && sent.subject === subject) return
    if (sent)
      throw new Refusal(
        409,
        'An earlier text of this reply has been sent. See it on the inquiry.',
        {
          code: 'key-used',
        },
      )
    requireMail()
    if (!to) throw new Refusal(409, 'This inquiry has no email address. Add one, and save it.')
    if (reply.to && reply.to !== to)
      throw new Refusal(409, `The address is now ${to}. Check it, and send the reply again.`)
    if (reply.seen !== undefined && reply.seen < earlier.length)
      throw new Refusal(
        409,
        `${earlier.at(-1)?.by ?? 'Someone'} has replied meanwhile, so yours was not sent. Read that reply, and send yours again if it is still needed.`,
      )
    if (earlier.length >= MAX_REPLIES)
      throw new Refusal(409, `An inquiry can have ${MAX_REPLIES} replies at most.`)

    const files = await claimAttachments(req, reply.attachments)
    const replyTo = await personalReplyTo(req)
    const addressing = { to, replyTo, cause: inquiry.id, attachments: files.map(fileAttachment) }
    const message = await queueMail(req, addressing, 'inquiryReply', { subject, body })
    const added = {
      ...{ to, subject, body, key: reply.key, message: message.id },
      files: files.map((file) => file.id),
      at: now().toISOString(),
      by: req.user?.email,
    }
    await req.payload.update({
      collection: 'inquiries',
      id: inquiry.id,
      data: { replies: [...earlier, added], status: status === 'new' ? 'replied' : status },
      depth: 0,
      req,
    })
  })
