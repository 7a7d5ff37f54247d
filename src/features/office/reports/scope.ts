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
  const kept = ['inquiries', 'bookings', 'payments'] as const
  const past = ['inquiries', 'bookings'] as const
  const oldest = { sort: { createdAt: 1 }, projection: { createdAt: 1 } } as const
  const [totals, ...records] = await Promise.all([
    dailyTotals(payload).findOne(countedFilter('daily-totals'), { sort: { day: 1 } }),
    ...kept.map((slug) => untypedCollection(payload, slug).findOne(countedFilter(slug), oldest)),
    ...past.map((slug) => pastRecords(payload, slug).findOne(countedFilter(slug), oldest)),
  ])
  return [totals?.day, ...records.map((record) => record && operatorDay(record.createdAt))]
    .filter(Boolean)
    .sort()[0]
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

export const dayOf = (date: string) => ({
  $dateToString: { date, format: '%Y-%m-%d', timezone: env().TIME_ZONE },
})

export const createdDay = () => dayOf('$createdAt')
