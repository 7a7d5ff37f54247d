import type { Payload } from 'payload'
import { dayOf } from '@/features/office/reports/scope'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { addDays } from '@/lib/base/day'
import type { Period } from '@/lib/base/period'
import { aggregate } from '@/lib/db/model'
import { startOfOperatorDay } from '@/lib/env/operator-day'

/** Matches the ledger entries whose money moved in the period. */
export const paidDuring = ({ from, to }: Period) => ({
  paidAt: {
    $exists: true,
    ...(from && { $gte: startOfOperatorDay(from) }),
    ...(to && to < '9999' && { $lt: startOfOperatorDay(addDays(to, 1)) }),
  },
})

/** The stages that give each entry its `fee`, if it has one. */
export const withFee = [
  { $lookup: { from: 'provider-fees', localField: '_id', foreignField: '_id', as: 'fee' } },
  { $set: { fee: { $first: '$fee' } } },
]

export type EntrySums = {
  key: string
  entries: number
  /** Money in less money out, before fees. */
  amountCents: number
  feeCents: number
  /** How many entries still wait for their fee. */
  unknownFees: number
}

const KEYS = {
  all: () => 'all',
  booking: () => ({ $toString: '$booking' }),
  month: () => ({ $substrBytes: [dayOf('$paidAt'), 0, 7] }),
}

/** Adds up the matching entries. Those in other currencies than euros are not counted. */
export const sumEntries = (payload: Payload, match: object, by: keyof typeof KEYS) =>
  aggregate<EntrySums>(payload, 'payments', [
    { $match: { ...match, currency: 'eur', ...countedFilter('payments') } },
    ...withFee,
    {
      $group: {
        _id: KEYS[by](),
        entries: { $sum: 1 },
        amountCents: { $sum: '$amountCents' },
        feeCents: { $sum: '$fee.amountCents' },
        unknownFees: {
          $sum: { $toInt: { $and: ['$fee', { $not: { $isNumber: '$fee.amountCents' } }] } },
        },
      },
    },
    { $set: { key: '$_id' } },
    { $unset: '_id' },
    { $sort: { key: 1 } },
  ])
