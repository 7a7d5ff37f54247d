import type { Payload } from 'payload'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { aggregate } from '@/lib/db/model'
import { periodBefore, toSeries, type Period } from './period'
import { dayOf, during } from './scope'

const netByDay = (payload: Payload, period: Period) =>
  aggregate<{ day: string; value: number }>(payload, 'payments', [
    { $match: { paidAt: during(period), currency: 'eur', ...countedFilter('payments') } },
    { $group: { _id: dayOf('$paidAt'), value: { $sum: '$amountCents' } } },
    { $set: { day: '$_id' } },
  ])

/** Payments minus refunds, by the day on which the money moved. */
export async function revenueReport(payload: Payload, period: Period) {
  const [days, before] = await Promise.all([
    netByDay(payload, period),
    netByDay(payload, periodBefore(period)),
  ])
  const sum = (rows: typeof days) => rows.reduce((total, { value }) => total + value, 0)
  return {
    period,
    revenueCents: sum(days),
    previous: { revenueCents: sum(before) },
    series: toSeries(period, days),
  }
}

export type RevenueReport = Awaited<ReturnType<typeof revenueReport>>
