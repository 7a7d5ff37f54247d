import type { CollectionBeforeChangeHook } from 'payload'
import { withdrawConsent } from '@/features/platform/consent/advertising-consent'
import { invalidField } from '@/lib/base/errors'
import type { Subscriber } from '@/payload-types'
import { findSubscriber } from './queries'
import { forgetDeletion, suppress, suppressedSince } from './suppression'

/** The hook context that marks a write as the visitor's own signup. */
export const BY_VISITOR = { signup: true }

/**
 * A new or changed address must not be on the list already, must not have opted out, and starts
 * unconfirmed. If the subscriber has unsubscribed, the opt-out also applies to the new address.
 */
export const guardAddress: CollectionBeforeChangeHook<Subscriber> = async ({
  data,
  originalDoc: before,
  context,
  req,
}) => {
  if (!data.email || data.email === before?.email || context.signup) return data
  if (await findSubscriber(req, data.email))
    throw invalidField('email', 'This address is already on the list.')
  const unconfirmed = {
    ...data,
    confirmedAt: null,
    confirmedBy: null,
    optedInAt: null,
    confirmationSentAt: null,
  }
  if (before?.status === 'unsubscribed') {
    await suppress(req, data.email)
    await withdrawConsent(req, data.email)
    return unconfirmed
  }

  await forgetDeletion(req, data.email)
  if (await suppressedSince(req, data.email)) {
    throw invalidField(
      'email',
      'This person unsubscribed or asked to be erased. Only they can sign up again.',
    )
  }
  // They unsubscribed earlier and have not confirmed their new signup, so the opt-out applies to
  // the new address too.
  const suppressedAt = before?.email && (await suppressedSince(req, before.email))
  if (suppressedAt) await suppress(req, data.email, suppressedAt)
  return { ...unconfirmed, status: 'pending', unsubscribedAt: null, unsubscribedBy: null }
}
