import type { PayloadRequest } from 'payload'
import { findDownload } from '@/features/catalog/downloads/queries'
import { findConsent } from '@/features/platform/consent/advertising-consent'
import { confirmationLink, unsubscribeLinks, type OptIn } from '@/features/platform/consent/links'
import { mayMail } from '@/features/platform/mail/flood-guard'
import { queueMail, requireMail } from '@/features/platform/mail/queue-mail'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { inTransaction } from '@/lib/db/transaction'
import { suppressedSince } from './suppression'

export async function queueConfirmation(req: PayloadRequest, subscriberId: string, optIn: OptIn) {
  const { payload } = req
  const links = unsubscribeLinks(payload, optIn.email)
  const download = await findDownload(payload, optIn.download, req)
  await payload.update({
    collection: 'subscribers',
    id: subscriberId,
    data: { confirmationSentAt: now().toISOString(), awaitedDownload: download?.id ?? null },
    req,
  })
  const addressing = { to: optIn.email, cause: subscriberId, unsubscribeUrl: links.oneClick }
  const values = {
    link: confirmationLink(payload, { ...optIn, download: download?.id }),
    unsubscribePage: links.page,
    confirmsAdvertising: optIn.advertising,
  }
  await (download
    ? queueMail(req, addressing, 'confirmForDownload', { ...values, download: download.title })
    : queueMail(req, addressing, 'confirmSubscription', values))
}

export const resendConfirmation = (req: PayloadRequest, id: unknown) =>
  inTransaction(req, async () => {
    const { email, status, ...subscriber } = await findOrRefuse(req, 'subscribers', id)
    requireMail()
    if (status === 'confirmed') throw new Refusal(409, 'This subscriber has already confirmed.')
    const stopped = await suppressedSince(req, email)
    if (status === 'unsubscribed' || (stopped && stopped > new Date(subscriber.createdAt))) {
      throw new Refusal(409, 'This person has unsubscribed. Only they can sign up again.')
    }
    if (!(await mayMail(req, { name: 'confirmation-by-staff', perDay: 3 }, email))) {
      throw new Refusal(
        429,
        'Three confirmations have gone to this address today. Try again tomorrow.',
      )
    }
    const advertising = (await findConsent(req, email))?.status === 'pending'
    await queueConfirmation(req, subscriber.id, {
      email,
      newsletter: true,
      advertising,
      download: subscriber.awaitedDownload,
    })
  })
