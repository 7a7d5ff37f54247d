import { createLocalReq } from 'payload'
import type { SkipCheck } from '@/features/platform/mail/send-message'
import { findSubscriber } from './queries'
import { suppressedSince } from './suppression'

/** Stops list mail to someone who left between its queueing and its sending. */
export const noLongerSubscribed: SkipCheck = async (payload, { kind, to, createdAt }) => {
  if (kind !== 'announcement' && kind !== 'confirmation') return undefined
  const req = await createLocalReq({}, payload)
  const [subscriber, stopped] = [await findSubscriber(req, to), await suppressedSince(req, to)]
  const wanted =
    kind === 'announcement'
      ? subscriber?.status === 'confirmed' && !stopped
      : subscriber && !(stopped && stopped > new Date(createdAt))
  return wanted ? undefined : 'The recipient is no longer subscribed.'
}
