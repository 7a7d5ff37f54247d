import type { Payload } from 'payload'
import { aggregate } from '@/lib/db/model'
import { keptOrPast } from '@/lib/db/past-records'
import type { Period } from './period'
import { soldDuring } from './scope'

type Figures = {
  checkouts: number
  bookings: number
  seats: number
  discountCents: number
  revenueCents: number
}

export type CodeRow = Figures & { id: string; code: string }

type Found = Figures & { _id: unknown; record: { code: string }[] }

const ifConfirmed = (value: unknown) => ({
  $sum: { $cond: [{ $eq: ['$status', 'confirmed'] }, value, 0] },
})

/**
 * What each code brought. Revenue is what was paid and not refunded, so it includes the charge kept
 * from a cancelled booking.
 */
export async function discountCodeReport(payload: Payload, period: Period) {
  const found = await aggregate<Found>(payload, 'bookings', [
    ...keptOrPast('bookings', { ...soldDuring(period), discountCode: { $ne: null } }),
    { $set: { lines: { $filter: { input: '$lines', cond: { $gt: ['$$this.code', ''] } } } } },
    {
      $group: {
        _id: '$discountCode',
        checkouts: { $sum: 1 },
        bookings: ifConfirmed(1),
        seats: ifConfirmed('$groupSize'),
        discountCents: ifConfirmed({ $subtract: [0, { $sum: '$lines.amountCents' }] }),
        revenueCents: { $sum: '$paidCents' },
      },
    },
    { $lookup: { from: 'discount-codes', localField: '_id', foreignField: '_id', as: 'record' } },
    { $sort: { revenueCents: -1, checkouts: -1, _id: 1 } },
  ])
  const codes = found.map(({ _id, record, ...figures }): CodeRow => ({
    id: String(_id),
    code: record[0]?.code ?? 'A deleted code',
    ...figures,
  }))
  return { period, codes }
}

export type DiscountCodeReport = Awaited<ReturnType<typeof discountCodeReport>>

export const hasDiscountCodes = async (payload: Payload) =>
  (await payload.count({ collection: 'discount-codes' })).totalDocs > 0
