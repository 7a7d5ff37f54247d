import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import type { Paper } from '@/features/platform/papers/paper'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { ownerAccounts } from '@/lib/cms/access'
import { env } from '@/lib/env'
import type { File, Message, Site } from '@/payload-types'
import { catalogue, type MailName, type MailValues } from './catalogue'
import { writeMail } from './write-mail'

export const isMailSetUp = () => Boolean(env().SMTP_URL)

export function requireMail() {
  if (!isMailSetUp())
    throw new Refusal(409, 'Mail is not set up. Set SMTP_URL and restart the site first.')
}

/** The operator's address, unless it is still the sample. */
export const ownAddress = ({ contact }: Site) => (contact?.isSample ? undefined : contact?.email)

/**
 * Where the answer to a mail from a member of staff goes. The sample address reaches nobody, so
 * until it is replaced the answer goes to whoever wrote.
 */
export const personalReplyTo = async (req: PayloadRequest) =>
  ownAddress(await req.payload.findGlobal({ slug: 'site', depth: 0, req })) || req.user?.email

/** What a message has besides its template's contents. */
export type Addressing = Pick<
  Message,
  'to' | 'replyTo' | 'about' | 'cause' | 'attachments' | 'unsubscribeUrl'
>

/** The PDF is made when the mail is sent, so that no transaction waits for it. */
export const paperAttachment = (paper: Paper) => ({
  filename: paper.fileName,
  contentType: 'application/pdf',
  content: JSON.stringify(paper),
  isPaper: true,
})

/** A private file. Each message only names it, and it is read when the mail is sent. */
export const fileAttachment = ({ id, name, contentType }: File) => ({
  filename: name,
  contentType,
  file: id,
})

/**
 * Without a mail server a message is stored but not queued, so that setting one up later sends no
 * stale mail.
 */
export const initialDeliveryState = () => ({
  status: isMailSetUp() ? ('queued' as const) : ('held' as const),
  messageId: `<${randomUUID()}@${new URL(env().SITE_URL).hostname}>`,
  attempts: 0,
  pausedMs: 0,
  isSuspect: false,
  queuedAt: now().toISOString(),
  nextAttemptAt: now().toISOString(),
})

/**
 * Queues a mail from the catalogue. Call it inside the transaction that stores the record that it
 * is about.
 */
export async function queueMail<Name extends MailName>(
  req: PayloadRequest,
  addressing: Addressing,
  name: Name,
  values: MailValues[Name],
) {
  const site = await req.payload.findGlobal({ slug: 'site', depth: 0, req })
  return req.payload.create({
    collection: 'messages',
    data: {
      replyTo: ownAddress(site),
      ...addressing,
      kind: catalogue[name].kind,
      ...(await writeMail(req, name, values)),
      ...initialDeliveryState(),
    },
    req,
  })
}

type MailToStaff = <Name extends MailName>(
  req: PayloadRequest,
  addressing: Omit<Addressing, 'to'>,
  name: Name,
  values: MailValues[Name],
) => Promise<void>

export const mailOwners: MailToStaff = async (req, addressing, name, values) => {
  const { docs } = await req.payload.find({
    collection: 'users',
    where: ownerAccounts,
    pagination: false,
    req,
  })
  for (const { email } of docs) await queueMail(req, { ...addressing, to: email }, name, values)
}

/** Mails everyone who asked for notifications, or the owners if nobody did. */
export const notifyStaff: MailToStaff = async (req, addressing, name, values) => {
  const { notify } = await req.payload.findGlobal({ slug: 'mail-settings', req })
  if (!notify?.length) return mailOwners(req, addressing, name, values)
  for (const { email } of notify) await queueMail(req, { ...addressing, to: email }, name, values)
}
