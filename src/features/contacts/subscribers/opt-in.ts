import type { PayloadRequest } from 'payload'
import { findDownload } from '@/features/catalog/downloads/queries'
import { earlierAddresses } from '@/features/platform/addresses/find-person'
import { audit } from '@/features/platform/audit/record'
import {
  confirmConsent,
  findConsent,
  withdrawConsent,
} from '@/features/platform/consent/advertising-consent'
import { readConfirmation } from '@/features/platform/consent/links'
import { now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import type { Subscriber } from '@/payload-types'
import { queueDownload } from './download-mail'
import { findSubscriber } from './queries'
import { liftSuppression, suppress, suppressedSince } from './suppression'

/**
 * What a confirmation link confirms, and whether it has been used. Returns undefined if the link no
 * longer works.
 */
export async function inspectConfirmation(req: PayloadRequest, token: unknown) {
  const optIn = readConfirmation(req.payload, token)
  if (!optIn) return undefined
  const { email, madeAt } = optIn
  const suppressedAt = await suppressedSince(req, email)
  if (suppressedAt && suppressedAt > madeAt) return undefined
  const subscriber = optIn.newsletter ? await findSubscriber(req, email) : undefined
  const consent = optIn.advertising ? await findConsent(req, email) : undefined
  const advertising = Boolean(
    consent && !(consent.withdrawnAt && new Date(consent.withdrawnAt) > madeAt),
  )
  if (!subscriber && !advertising) return undefined
  const done =
    (!subscriber || subscriber.status === 'confirmed') &&
    (!advertising || consent?.status === 'confirmed')
  const download = subscriber && (await findDownload(req.payload, optIn.download, req))
  const isDownloadGone = Boolean(subscriber && optIn.download && !download)
  return { email, subscriber, advertising, done, download, isDownloadGone }
}

/** Returns false if the link no longer works. */
export const confirm = (req: PayloadRequest, token: unknown) =>
  inTransaction(req, async () => {
    const link = await inspectConfirmation(req, token)
    if (!link) return false
    if (link.advertising) await confirmConsent(req, link.email)
    if (link.subscriber && link.subscriber.status !== 'confirmed') {
      await liftSuppression(req, link.email)
      const data = {
        status: 'confirmed',
        confirmedAt: now().toISOString(),
        confirmedBy: 'link',
        optedInAt: now().toISOString(),
        unsubscribedBy: null,
        awaitedDownload: null,
      } as const
      await req.payload.update({ collection: 'subscribers', id: link.subscriber.id, data, req })
      if (link.download) await queueDownload(req, link.email, link.download)
    }
    return true
  })

type By = Subscriber['unsubscribedBy']

async function unsubscribeAddress(req: PayloadRequest, email: string, unsubscribedBy: By) {
  await suppress(req, email)
  await withdrawConsent(req, email)
  const subscriber = await findSubscriber(req, email)
  if (!subscriber || subscriber.status === 'unsubscribed') return
  const data = {
    status: 'unsubscribed',
    unsubscribedAt: now().toISOString(),
    unsubscribedBy,
    confirmationSentAt: null,
  } as const
  await req.payload.update({ collection: 'subscribers', id: subscriber.id, data, req })
}

/** The current addresses of subscribers who confirmed this address before staff changed it. */
async function laterAddresses(req: PayloadRequest, email: string) {
  if (await findSubscriber(req, email)) return []
  const moved = {
    formerAddresses: { $elemMatch: { email, isCorrection: true, wasConfirmed: true } },
  }
  return modelOf(req.payload, 'subscribers').collection.distinct('email', moved, {
    session: await sessionOf(req),
  })
}

/**
 * Stops both the newsletter and advertising, and keeps staff from adding the address again. The
 * person's earlier addresses are included, because an old list may still have them. Returns all the
 * addresses.
 */
export const unsubscribe = (req: PayloadRequest, email: string, by: By = 'link') =>
  inTransaction(req, async () => {
    const addresses = new Set<string>([email, ...(await laterAddresses(req, email))])
    for (const current of [...addresses])
      for (const earlier of await earlierAddresses(req, current)) addresses.add(earlier)
    for (const address of addresses) await unsubscribeAddress(req, address, by)
    return [...addresses]
  })

/** For someone who asks by phone or mail. Returns their subscriber record, if they have one. */
export const unsubscribeByStaff = (req: PayloadRequest, email: string) =>
  inTransaction(req, async () => {
    let subscriber: Subscriber | undefined
    for (const address of await unsubscribe(req, email, 'staff'))
      subscriber ??= await findSubscriber(req, address)
    await audit(req, {
      action: 'unsubscribe',
      summary: 'One person, at their request',
      record: subscriber?.id,
      person: email,
    })
    return subscriber
  })
