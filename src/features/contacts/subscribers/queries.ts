import type { PayloadRequest } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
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
  const count = async (status: Subscriber['status']) =>
    (
      await payload.count({
        collection: 'subscribers',
        where: { ...countedWhere('subscribers'), status: { equals: status } },
      })
    ).totalDocs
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
