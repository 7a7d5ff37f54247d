import type { Payload } from 'payload'
import { dailyTotals } from '@/features/analytics/daily-totals'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { addDays } from '@/lib/base/day'
import { untypedCollection } from '@/lib/db/model'
import { pastRecords } from '@/lib/db/past-records'
import { env } from '@/lib/env'
import { operatorDay, startOfOperatorDay } from '@/lib/env/operator-day'
import { DEFAULT_DAYS, lastDays, type Period } from './period'
import type { Filters } from './schema'

async function firstDay(payload: Payload) {
  const kept = ['inquiries', 'bookings'] as const
  const oldest = { sort: { createdAt: 1 }, projection: { createdAt: 1 } } as const
  const [totals, payment, ...records] = await Promise.all([
    dailyTotals(payload).findOne(countedFilter('daily-totals'), { sort: { day: 1 } }),
    untypedCollection(payload, 'payments').findOne(countedFilter('payments'), {
      sort: { paidAt: 1 },
    }),
    ...kept.map((slug) => untypedCollection(payload, slug).findOne(countedFilter(slug), oldest)),
    ...kept.map((slug) => pastRecords(payload, slug).findOne(countedFilter(slug), oldest)),
  ])
  const times = [payment?.paidAt, ...records.map((record) => record?.createdAt)]
  return [totals?.day, ...times.map((time) => time && operatorDay(time))].filter(Boolean).sort()[0]
}

/** Without dates, the last 30 days. With only one date, the period is open at the other end. */
export async function periodOf(payload: Payload, { dateFrom, dateTo }: Filters): Promise<Period> {
  const today = operatorDay()
  if (dateFrom) return { from: dateFrom, to: dateTo || (dateFrom > today ? dateFrom : today) }
  if (!dateTo) return lastDays(DEFAULT_DAYS, today)
  const first = (await firstDay(payload)) ?? dateTo
  return { from: first < dateTo ? first : dateTo, to: dateTo }
}

/** The period as a range of timestamps, in the operator's time zone. */
export const during = ({ from, to }: Period) => ({
  $gte: startOfOperatorDay(from),
  $lt: startOfOperatorDay(addDays(to, 1)),
})

/** A booking counts on the day it was started, or on the day of its first payment if that is earlier. */
export const soldDuring = (period: Period) => ({
  $or: [{ soldAt: during(period) }, { soldAt: null, createdAt: during(period) }],
  ...countedFilter('bookings'),
})

export const dayOf = (date: string) => ({
  $dateToString: { date, format: '%Y-%m-%d', timezone: env().TIME_ZONE },
})

export const createdDay = () => dayOf('$createdAt')
