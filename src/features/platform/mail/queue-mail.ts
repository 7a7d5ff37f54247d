import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { ownerAccounts } from '@/lib/cms/access'
import { env } from '@/lib/env'
import type { Message, Site } from '@/payload-types'
import { renderLetter, type Letter } from './letter'

export const isMailSetUp = () => Boolean(env().SMTP_URL)

export function requireMail() {
  if (!isMailSetUp())
    throw new Refusal(409, 'Mail is not set up. Set SMTP_URL and restart the site first.')
}

/** The operator's address, unless it is still the sample. */
export const ownAddress = ({ contact }: Site) => (contact?.isSample ? undefined : contact?.email)

export type Mail = Pick<
  Message,
  'to' | 'kind' | 'replyTo' | 'about' | 'cause' | 'attachments' | 'unsubscribeUrl'
>

/** Without a mail server a message is only filed, so that setting one up later sends nothing stale. */
export const freshDelivery = () => ({
  status: isMailSetUp() ? ('queued' as const) : ('held' as const),
  messageId: `<${randomUUID()}@${new URL(env().SITE_URL).hostname}>`,
  attempts: 0,
  pausedMs: 0,
  isSuspect: false,
  queuedAt: now().toISOString(),
  nextAttemptAt: now().toISOString(),
})

/** Files a mail for sending. Call it inside the transaction that stores its cause. */
export async function queueMail(req: PayloadRequest, mail: Mail, letter: Letter) {
  const site = await req.payload.findGlobal({ slug: 'site', depth: 0, req })
  return req.payload.create({
    collection: 'messages',
    data: {
      replyTo: ownAddress(site),
      ...mail,
      ...renderLetter(site, letter),
      ...freshDelivery(),
    },
    req,
  })
}

export async function mailOwners(req: PayloadRequest, mail: Omit<Mail, 'to'>, letter: Letter) {
  const { docs } = await req.payload.find({
    collection: 'users',
    where: ownerAccounts,
    pagination: false,
    req,
  })
  for (const { email } of docs) await queueMail(req, { ...mail, to: email }, letter)
}

/** Mails everyone who asked for notifications, or the owners if nobody did. */
export async function notifyStaff(req: PayloadRequest, mail: Omit<Mail, 'to'>, letter: Letter) {
  const { notify } = await req.payload.findGlobal({ slug: 'mail-settings', req })
  if (!notify?.length) return mailOwners(req, mail, letter)
  for (const { email } of notify) await queueMail(req, { ...mail, to: email }, letter)
}
