import type { PayloadRequest, Where } from 'payload'
import { HOUR_MS, now } from '@/lib/base/clock'
import type { Day } from '@/lib/base/day'
import { operatorDay, startOfOperatorDay } from '@/lib/env/operator-day'
import type { Payment } from '@/payload-types'

/** `paidAt` is when the money moved, and `createdAt` when we recorded it. */
export type NewEntry = Omit<Payment, 'id' | 'createdAt' | 'updatedAt' | 'paidAt'> & {
  paidAt?: string
}

/** An earlier day is stored as its noon, so that it stays that day if the time zone is changed. */
export const paidAtOn = (day: Day) =>
  day === operatorDay() ? now() : new Date(startOfOperatorDay(day).getTime() + 12 * HOUR_MS)

/** The day that receipts, exports and reports all give for an entry. */
export const dayPaid = ({ paidAt }: Pick<Payment, 'paidAt'>) => operatorDay(new Date(paidAt))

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
  const createdAt = now().toISOString()
  const data = { ...entry, createdAt, paidAt: entry.paidAt ?? createdAt }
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
