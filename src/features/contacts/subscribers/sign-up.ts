import type { PayloadRequest } from 'payload'
import { DOWNLOAD_IS_GONE, findDownload } from '@/features/catalog/downloads/queries'
import { quickStatus } from '@/features/platform/address-check/stored-status'
import { findConsent, noteConsent } from '@/features/platform/consent/advertising-consent'
import { mayMail } from '@/features/platform/mail/flood-guard'
import { msAgo } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { inTransaction } from '@/lib/db/transaction'
import { locate } from '@/providers/geo/locate'
import { queueConfirmation } from './confirmation-mail'
import { downloadMailedAt, queueDownload } from './download-mail'
import { findSubscriber } from './queries'
import type { Signup } from './schema'
import { BY_VISITOR } from './staff-rules'
import { addLaterSource } from './store'

const REPEAT_AFTER_MS = 10 * 60_000

const isRecent = (at?: string | Date | null) => Boolean(at && new Date(at) > msAgo(REPEAT_AFTER_MS))

/**
 * Stores a signup and mails a confirmation link, or the download that a subscriber asks for. The
 * visitor cannot tell whether we already knew the address.
 */
export async function signUp(
  req: PayloadRequest,
  { email, firstName, advertisingConsent, ...signup }: Signup,
) {
  const download = await findDownload(req.payload, signup.download)
  if (signup.download && !download)
    throw new Refusal(404, `${DOWNLOAD_IS_GONE} You have not been subscribed.`)
  const source = download ? `Download: ${download.title}` : signup.source || 'Newsletter'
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
    await addLaterSource(req, subscriber, source)
    const consentWasWaiting = (await findConsent(req, email))?.status === 'pending'
    const advertising = advertisingConsent && (await noteConsent(req, email, source))
    const mayMailAgain = async (justSent: boolean) =>
      (!justSent || (advertising && !consentWasWaiting)) &&
      mayMail(req, { name: 'confirmation', perDay: 3 }, email)

    if (subscriber.status === 'confirmed' && download) {
      if (await mayMailAgain(isRecent(await downloadMailedAt(req, email, download))))
        await queueDownload(req, email, download, advertising)
      return
    }
    if (subscriber.status === 'confirmed' && !advertising) return

    const asksForMore = download && download.id !== subscriber.awaitedDownload
    if (await mayMailAgain(isRecent(subscriber.confirmationSentAt) && !asksForMore)) {
      await queueConfirmation(req, subscriber.id, {
        email,
        newsletter: true,
        advertising,
        download: download?.id ?? subscriber.awaitedDownload,
      })
    }
  })
}
