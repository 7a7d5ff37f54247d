import { createLocalReq } from 'payload'
import type { SkipCheck } from '@/features/platform/mail/send-message'
import { findSubscriber } from './queries'
import { suppressedSince } from './suppression'

/** Skips newsletter mail to someone who unsubscribed after it was queued. */
export const noLongerSubscribed: SkipCheck = async (payload, { kind, to, createdAt }) => {
  if (!['announcement', 'confirmation', 'download'].includes(kind)) return undefined
  const req = await createLocalReq({}, payload)
  const subscriber = await findSubscriber(req, to)
  const suppressedAt = await suppressedSince(req, to)
  const wanted =
    kind === 'announcement'
      ? subscriber?.status === 'confirmed' && !suppressedAt
      : subscriber && !(suppressedAt && suppressedAt > new Date(createdAt))
  return wanted ? undefined : 'The recipient is no longer subscribed.'
}
