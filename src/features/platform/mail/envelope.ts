import type { Payload } from 'payload'
import { contentOf } from '@/features/platform/files/read-file'
import { loadLetterhead } from '@/features/platform/papers/letterhead'
import type { Paper } from '@/features/platform/papers/paper'
import { renderPdf } from '@/features/platform/papers/render-pdf'
import { env } from '@/lib/env'
import type { Message, Site } from '@/payload-types'
import type { Envelope } from '@/providers/smtp/mail-server'
import { ownAddress } from './queue-mail'

const sender = (site: Site) =>
  env().MAIL_FROM ?? (ownAddress(site) || `no-reply@${new URL(env().SITE_URL).hostname}`)

const domainOf = (address: string) => address.replace(/^.*@|>$/g, '').toLowerCase()

export const isInOwnDomain = (site: Site, address: string) =>
  domainOf(address) === domainOf(sender(site))

/** A person wrote these, so they must not look automatic to a mail filter. */
const PERSONAL: Message['kind'][] = ['inquiry-reply', 'quote']

function originHeader({ bulk, kind }: Message): Record<string, string> {
  if (bulk) return { Precedence: 'bulk' }
  return PERSONAL.includes(kind) ? {} : { 'Auto-Submitted': 'auto-generated' }
}

type Attachment = NonNullable<Message['attachments']>[number]

async function attachmentContent(payload: Payload, { file, content, isPaper }: Attachment) {
  // A raw read gives the id as an ObjectId.
  const found = file ? await contentOf(payload, String(file)) : content
  if (!found) throw new Error('the file is no longer there.')
  return isPaper
    ? renderPdf(JSON.parse(String(found)) as Paper, await loadLetterhead(payload))
    : found
}

export async function envelope(payload: Payload, site: Site, message: Message): Promise<Envelope> {
  const { to, subject, html, text, messageId, replyTo, unsubscribeUrl, attachments } = message
  return {
    from: env().MAIL_FROM ?? { name: site.name, address: sender(site) },
    ...{ to, subject, html, text, messageId },
    replyTo: replyTo ?? undefined,
    attachments: await Promise.all(
      (attachments ?? []).map(async (attachment) => ({
        filename: attachment.filename,
        contentType: attachment.contentType,
        content: await attachmentContent(payload, attachment),
      })),
    ),
    headers: {
      ...originHeader(message),
      ...(unsubscribeUrl && {
        'List-Unsubscribe': `<${unsubscribeUrl}>`,
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  }
}
