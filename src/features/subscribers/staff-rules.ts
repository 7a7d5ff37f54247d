import type { CollectionBeforeChangeHook } from 'payload'
import { invalidField } from '@/lib/errors'
import type { Subscriber } from '@/payload-types'
import { findSubscriber } from './queries'
import { suppressedSince } from './suppression'

/** The context of a write that the address's own signup makes. */
export const BY_VISITOR = { signup: true }

/** A new or changed address must be free, must not have opted out, and starts unconfirmed. */
export const guardAddress: CollectionBeforeChangeHook<Subscriber> = async ({
  data,
  originalDoc,
  context,
  req,
}) => {
  if (!data.email || data.email === originalDoc?.email || context.signup) return data
  if (await findSubscriber(req, data.email))
    throw invalidField('email', 'This address is already on the list.')
  if (await suppressedSince(req, data.email)) {
    throw invalidField(
      'email',
      'This person unsubscribed or asked to be erased. Only they can sign up again.',
    )
  }
  return {
    ...data,
    status: 'pending',
    confirmedAt: null,
    confirmedBy: null,
    confirmationSentAt: null,
    unsubscribedAt: null,
  }
}
