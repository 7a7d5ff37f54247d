import type { PayloadRequest, Where } from 'payload'
import { now } from '@/lib/base/clock'
import type { Payment } from '@/payload-types'

export type NewEntry = Omit<Payment, 'id' | 'createdAt' | 'updatedAt'>

export const entriesWhere = async (req: PayloadRequest, where: Where) =>
  (
    await req.payload.find({
      collection: 'payments',
      where,
      sort: ['createdAt', 'id'],
      depth: 0,
      pagination: false,
      req,
    })
  ).docs

export const entriesOf = (req: PayloadRequest, bookingId: string) =>
  entriesWhere(req, { booking: { equals: bookingId } })

/** Writes an entry unless the ledger already has it. Returns the entry, and whether it is new. */
export async function recordOnce(req: PayloadRequest, entry: NewEntry) {
  const data = { ...entry, createdAt: now().toISOString() }
  const { provider, providerId, kind } = data
  const [known] = await entriesWhere(req, {
    provider: { equals: provider },
    providerId: { equals: providerId },
    kind: { equals: kind },
  })
  return {
    entry: known ?? (await req.payload.create({ collection: 'payments', data, depth: 0, req })),
    isNew: !known,
  }
}
