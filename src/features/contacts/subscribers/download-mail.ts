import type { PayloadRequest } from 'payload'
import { subscribersLink } from '@/features/catalog/downloads/links'
import { advertisingLinks, unsubscribeLinks } from '@/features/platform/consent/links'
import { queueMail } from '@/features/platform/mail/queue-mail'
import { modelOf } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import type { Download } from '@/payload-types'

/** Mails a confirmed subscriber the link that they can keep. */
export function queueDownload(
  req: PayloadRequest,
  email: string,
  { id, title }: Download,
  askForConsent = false,
) {
  const links = unsubscribeLinks(req.payload, email)
  return queueMail(req, { to: email, cause: id, unsubscribeUrl: links.oneClick }, 'downloadLink', {
    download: title,
    link: subscribersLink(req.payload, id),
    unsubscribePage: links.page,
    advertising: askForConsent ? advertisingLinks(req.payload, email) : undefined,
  })
}

export async function downloadMailedAt(req: PayloadRequest, email: string, { id }: Download) {
  const latest = await modelOf(req.payload, 'messages').collection.findOne(
    { to: email, kind: 'download', cause: id },
    { projection: { queuedAt: 1 }, sort: { _id: -1 }, session: await sessionOf(req) },
  )
  return latest?.queuedAt
}
