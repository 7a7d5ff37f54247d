import type { PayloadRequest } from 'payload'
import { quickStatus } from '@/features/platform/address-check/stored-status'
import { findConsent, noteConsent } from '@/features/platform/consent/advertising-consent'
import { mayMail } from '@/features/platform/mail/flood-guard'
import { now } from '@/lib/base/clock'
import { inTransaction } from '@/lib/db/transaction'
import { locate } from '@/providers/geo/locate'
import { queueConfirmation } from './confirmation-mail'
import { findSubscriber } from './queries'
import type { Signup } from './schema'
import { BY_VISITOR } from './staff-rules'

const REPEAT_AFTER_MS = 10 * 60_000

/**
 * Stores a signup and mails a confirmation link. The visitor cannot tell whether we already knew
 * the address.
 */
export async function signUp(
  req: PayloadRequest,
  { email, firstName, advertisingConsent, ...signup }: Signup,
) {
  const source = signup.source || 'Newsletter'
  const status = await quickStatus(email)
  await inTransaction(req, async () => {
    const subscriber =
      (await findSubscriber(req, email)) ??
      (await req.payload.create({
        collection: 'subscribers',
        data: {
          email,
          name: firstName,
          source,
          status: 'pending',
          ...status,
          ...locate(req.headers),
        },
        context: BY_VISITOR,
        req,
      }))
    const consentWasWaiting = (await findConsent(req, email))?.status === 'pending'
    const advertising = advertisingConsent && (await noteConsent(req, email, source))
    if (subscriber.status === 'confirmed' && !advertising) return

    const sentAt = subscriber.confirmationSentAt
    const justSent = sentAt && now().getTime() - Date.parse(sentAt) < REPEAT_AFTER_MS
    if (justSent && (!advertising || consentWasWaiting)) return
    if (await mayMail(req, { name: 'confirmation', perDay: 3 }, email)) {
      await queueConfirmation(req, subscriber.id, { email, newsletter: true, advertising })
    }
  })
}
