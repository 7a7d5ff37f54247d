import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { now } from '@/lib/clock'
import { env } from '@/lib/env'
import type { Message } from '@/payload-types'
import { renderLetter, type Letter } from './letter'

export const isMailSetUp = () => Boolean(env().SMTP_URL)

export type Mail = Pick<
  Message,
  'to' | 'kind' | 'replyTo' | 'about' | 'cause' | 'attachments' | 'unsubscribeUrl'
>

/** Without a mail server a message is only filed, so that setting one up later sends nothing stale. */
export const freshDelivery = () => ({
  status: isMailSetUp() ? ('queued' as const) : ('held' as const),
  messageId: `<${randomUUID()}@${new URL(env().SITE_URL).hostname}>`,
  attempts: 0,
  queuedAt: now().toISOString(),
  nextAttemptAt: now().toISOString(),
})

/** Files a mail for sending. Call it inside the transaction that stores its cause. */
export async function queueMail(req: PayloadRequest, mail: Mail, letter: Letter) {
  const site = await req.payload.findGlobal({ slug: 'site', depth: 0, req })
  return req.payload.create({
    collection: 'messages',
    data: {
      replyTo: site.contact?.isSample ? undefined : site.contact?.email,
      ...mail,
      ...renderLetter(site, letter),
      ...freshDelivery(),
    },
    req,
  })
}

/** Mails everyone who asked for notifications, or the owners if nobody did. */
export async function notifyStaff(req: PayloadRequest, mail: Omit<Mail, 'to'>, letter: Letter) {
  const { notify } = await req.payload.findGlobal({ slug: 'mail-settings', req })
  const recipients = notify?.length
    ? notify
    : (
        await req.payload.find({
          collection: 'users',
          where: { role: { equals: 'owner' } },
          pagination: false,
          req,
        })
      ).docs
  for (const { email } of recipients) await queueMail(req, { ...mail, to: email }, letter)
}
