import type { CollectionBeforeChangeHook } from 'payload'
import { withdrawConsent } from '@/features/platform/consent/advertising-consent'
import { invalidField } from '@/lib/base/errors'
import type { Subscriber } from '@/payload-types'
import { findSubscriber } from './queries'
import { forgetDeletion, suppress, suppressedSince } from './suppression'

/** The context of a write that the address's own signup makes. */
export const BY_VISITOR = { signup: true }

/**
 * A new or changed address must be free, must not have opted out, and starts unconfirmed. The
 * opt-out of someone who has left covers their new address too.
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
  // They left once, and have yet to confirm their new signup.
  const stopped = before?.email && (await suppressedSince(req, before.email))
  if (stopped) await suppress(req, data.email, stopped)
  return { ...unconfirmed, status: 'pending', unsubscribedAt: null, unsubscribedBy: null }
}
