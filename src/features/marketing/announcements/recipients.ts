import { Types, type mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { modelOf, type StoredFilter } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import type { Announcement } from '@/payload-types'
import { confirmedBy, EVERYONE } from './groups'

export const BATCH = 200

/**
 * One batch of recipients. `_id` joins the announcement's id and the batch's last subscriber id, so
 * the batches sort in sending order.
 */
type Batch = { _id: string; subscribers: mongo.ObjectId[] }

const batches = ({ payload }: PayloadRequest) =>
  payload.db.connection.collection<Batch>('announcement-recipients')

const after = (id: unknown, subscriber?: string | null) => ({
  _id: { $gt: `${id} ${subscriber ?? ''}`, $lt: `${id}!` },
})

/** Stores a group's members, because tags, inquiries and bookings may change during the sending. */
export async function storeRecipients(req: PayloadRequest, id: string, ids: mongo.ObjectId[]) {
  const all = Array.from({ length: Math.ceil(ids.length / BATCH) }, (_, index) => {
    const subscribers = ids.slice(index * BATCH, (index + 1) * BATCH)
    return { _id: `${id} ${subscribers.at(-1)}`, subscribers }
  })
  await batches(req).insertMany(all, { session: await sessionOf(req) })
}

export async function dropRecipients(req: PayloadRequest, id: unknown) {
  await batches(req).deleteMany(after(id), { session: await sessionOf(req) })
}

/** The next batch of addresses and the position after it, or undefined at the end. */
export async function nextRecipients(req: PayloadRequest, announcement: Announcement) {
  const { id, group, lastSubscriber, startedAt } = announcement
  const options = { session: await sessionOf(req), sort: { _id: 1 } } as const
  const confirmedAmong = (filter: StoredFilter<'subscribers'>) =>
    modelOf(req.payload, 'subscribers')
      .collection.find(
        { ...confirmedBy(new Date(startedAt ?? 0)), ...filter },
        { ...options, projection: { email: 1 }, limit: BATCH },
      )
      .toArray()

  if ((group ?? EVERYONE) === EVERYONE) {
    const rest = lastSubscriber ? { _id: { $gt: new Types.ObjectId(lastSubscriber) } } : {}
    const found = await confirmedAmong(rest)
    return found.length ? { found, last: String(found.at(-1)?._id) } : undefined
  }
  const batch = await batches(req).findOne(after(id, lastSubscriber), options)
  if (!batch) return undefined
  const found = await confirmedAmong({ _id: { $in: batch.subscribers } })
  return { found, last: String(batch.subscribers.at(-1)) }
}
