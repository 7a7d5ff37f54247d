import type { PayloadRequest } from 'payload'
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
  await payload.update({
    collection: 'subscribers',
    id: subscriberId,
    data: { confirmationSentAt: now().toISOString() },
    req,
  })
  await queueMail(
    req,
    { to: optIn.email, cause: subscriberId, unsubscribeUrl: links.oneClick },
    'confirmSubscription',
    {
      link: confirmationLink(payload, optIn),
      unsubscribePage: links.page,
      confirmsAdvertising: optIn.advertising,
    },
  )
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
    await queueConfirmation(req, subscriber.id, { email, newsletter: true, advertising })
  })
