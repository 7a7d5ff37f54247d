import type { PayloadRequest } from 'payload'
import {
  confirmConsent,
  findConsent,
  withdrawConsent,
} from '@/features/consent/advertising-consent'
import { readConfirmation } from '@/features/consent/links'
import { now } from '@/lib/clock'
import { inTransaction } from '@/lib/transaction'
import { findSubscriber } from './queries'
import { liftSuppression, suppress, suppressedSince } from './suppression'

/** What a confirmation link stands for and whether it has been used, or nothing if it no longer works. */
export async function inspectConfirmation(req: PayloadRequest, token: unknown) {
  const optIn = readConfirmation(req.payload, token)
  if (!optIn) return undefined
  const { email, madeAt } = optIn
  const stopped = await suppressedSince(req, email)
  if (stopped && stopped > madeAt) return undefined
  const subscriber = optIn.newsletter ? await findSubscriber(req, email) : undefined
  const consent = optIn.advertising ? await findConsent(req, email) : undefined
  const advertising = Boolean(
    consent && !(consent.withdrawnAt && new Date(consent.withdrawnAt) > madeAt),
  )
  if (!subscriber && !advertising) return undefined
  const done =
    (!subscriber || subscriber.status === 'confirmed') &&
    (!advertising || consent?.status === 'confirmed')
  return { email, subscriber, advertising, done }
}

/** Gives false if the link no longer works. */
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
      } as const
      await req.payload.update({ collection: 'subscribers', id: link.subscriber.id, data, req })
    }
    return true
  })

/** Ends the newsletter and advertising alike, and keeps staff from adding the address again. */
export const unsubscribe = (req: PayloadRequest, email: string) =>
  inTransaction(req, async () => {
    await suppress(req, email)
    await withdrawConsent(req, email)
    const subscriber = await findSubscriber(req, email)
    if (!subscriber || subscriber.status === 'unsubscribed') return
    const data = {
      status: 'unsubscribed',
      unsubscribedAt: now().toISOString(),
      confirmationSentAt: null,
    } as const
    await req.payload.update({ collection: 'subscribers', id: subscriber.id, data, req })
  })
