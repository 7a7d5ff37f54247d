import type { CollectionSlug, PayloadRequest } from 'payload'
import { DAY_MS, msAgo } from '@/lib/base/clock'
import { addMonths } from '@/lib/base/day'
import { modelOf, untypedCollection } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import { operatorDay, startOfOperatorDay } from '@/lib/env/operator-day'
import { byKind, kinds, type ByKind, type Kind } from './rules'

export const slugs = {
  inquiries: 'inquiries',
  waitingList: 'waiting-list',
  checkouts: 'bookings',
  subscribers: 'subscribers',
} as const

/**
 * The cutoff is the start of a day, so that a previewed count stays valid all day. It is at least
 * 30 days ago, because a confirmation link works for that long.
 */
export function cutoffFor(months: number) {
  const days = [addMonths(operatorDay(), -months), operatorDay(msAgo(30 * DAY_MS))]
  return startOfOperatorDay(days.sort()[0] as string)
}

type DistinctValues = (slug: CollectionSlug, field: string, filter?: object) => Promise<unknown[]>

/** For each kind, the records that no longer matter. */
const finishedFilters: ByKind<(values: DistinctValues, cutoff: Date) => Promise<object> | object> =
  {
    inquiries: async (values, cutoff) => {
      const withBooking = await values('bookings', 'inquiry')
      const withQuote = await values('quotes', 'inquiry', { expiresAt: { $gte: cutoff } })
      return { _id: { $nin: [...withBooking, ...withQuote] } }
    },
    waitingList: async (values, cutoff) => {
      const recent = {
        endDate: { $gte: operatorDay(cutoff) },
        cancelledAt: { $not: { $lt: cutoff } },
      }
      return {
        $or: [
          { status: { $in: ['accepted', 'declined', 'lapsed', 'replaced'] } },
          // An unconfirmed address may have been typed by anyone. An entry that waits for staff is
          // kept, because it was promised an answer.
          { status: 'unconfirmed', needsStaff: { $ne: true } },
          { departure: { $nin: await values('departures', '_id', recent) } },
        ],
      }
    },
    checkouts: async (values) => {
      const undecided = {
        $or: [{ status: { $in: ['processing', 'paid'] } }, { nextCheckAt: { $ne: null } }],
      }
      const withMoney = [
        ...(await values('payments', 'booking')),
        ...(await values('refunds', 'booking')),
        ...(await values('invoices', 'booking')),
        ...(await values('payment-attempts', 'booking', undecided)),
      ]
      return {
        status: 'expired',
        confirmedAt: null,
        needsAttention: { $ne: true },
        _id: { $nin: withMoney },
      }
    },
    subscribers: () => ({ status: 'pending' }),
  }

/** Matches what no longer matters, and was last changed before the cutoff. */
export async function expiredFilter(req: PayloadRequest, kind: Kind, cutoff: Date) {
  const session = await sessionOf(req)
  const values: DistinctValues = (slug, field, filter = {}) =>
    untypedCollection(req.payload, slug).distinct(field, filter, { session })
  return { updatedAt: { $lt: cutoff }, ...(await finishedFilters[kind](values, cutoff)) }
}

export async function countExpired(req: PayloadRequest, months: ByKind) {
  const counts = byKind(() => 0)
  for (const kind of kinds) {
    counts[kind] = await modelOf(req.payload, slugs[kind]).collection.countDocuments(
      await expiredFilter(req, kind, cutoffFor(months[kind])),
    )
  }
  return counts
}
