import type { PayloadRequest } from 'payload'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { modelOf } from '@/lib/db/model'
import type { Subscriber } from '@/payload-types'

export async function findSubscriber(req: PayloadRequest, email: string) {
  const { docs } = await req.payload.find({
    collection: 'subscribers',
    where: { email: { equals: email } },
    pagination: false,
    req,
  })
  return docs[0]
}

export async function countSubscribers({ payload }: Pick<PayloadRequest, 'payload'>) {
  // Two counts of equal values, which MongoDB answers from an index alone.
  const count = async (status: Subscriber['status']) => {
    const subscribers = modelOf(payload, 'subscribers')
    const leftOut = countsHere('demo')
      ? 0
      : await subscribers.countDocuments({ isDemo: true, status })
    return (await subscribers.countDocuments({ status })) - leftOut
  }
  const [confirmed, pending, unsubscribed] = await Promise.all([
    count('confirmed'),
    count('pending'),
    count('unsubscribed'),
  ])
  return { confirmed, pending, unsubscribed, total: confirmed + pending + unsubscribed }
}

/** When the person agreed, if we know. The time of an import is no proof of that. */
export const optInTime = ({ optedInAt, confirmedBy, confirmedAt }: Subscriber) =>
  optedInAt ?? (confirmedBy === 'link' ? confirmedAt : undefined)

/** A subscriber as `/api/admin/emails` and `/api/email-subscribers` return it. */
export const subscriberAnswer = (subscriber: Subscriber) => ({
  id: subscriber.id,
  email: subscriber.email,
  name: subscriber.name ?? null,
  source: subscriber.source ?? null,
  status: subscriber.status,
  isConfirmed: subscriber.status === 'confirmed',
  verificationStatus: subscriber.verificationStatus ?? null,
  city: subscriber.city ?? null,
  country: subscriber.country ?? null,
  tags: subscriber.tags ?? [],
  optedInAt: optInTime(subscriber) ?? null,
  createdAt: subscriber.createdAt,
})
