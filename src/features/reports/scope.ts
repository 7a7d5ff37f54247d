import type { Payload } from 'payload'
import { dailyTotals } from '@/features/analytics/daily-totals'
import { now } from '@/lib/clock'
import { addDays } from '@/lib/day'
import { env } from '@/lib/env'
import { modelOf } from '@/lib/model'
import { dayIn, startOfDayIn } from '@/lib/time-zone'
import { demoThatCounts } from '@/providers/payments/trade-mode'
import { DEFAULT_DAYS, lastDays, type Period } from './period'
import type { Filters } from './schema'

export const operatorDay = (instant = now()) => dayIn(env().TIME_ZONE, instant)

async function firstDay(payload: Payload) {
  const oldest = (slug: 'inquiries' | 'bookings' | 'payments') =>
    modelOf(payload, slug).collection.findOne(demoThatCounts(), {
      sort: { createdAt: 1 },
      projection: { createdAt: 1 },
    })
  const [totals, ...records] = await Promise.all([
    dailyTotals(payload).findOne(demoThatCounts(), { sort: { day: 1 } }),
    oldest('inquiries'),
    oldest('bookings'),
    oldest('payments'),
  ])
  return [totals?.day, ...records.map((record) => record && operatorDay(record.createdAt))]
    .filter(Boolean)
    .sort()[0]
}

/** Without dates, the last 30 days. With only one, everything on its other side. */
export async function periodOf(payload: Payload, { dateFrom, dateTo }: Filters): Promise<Period> {
  const today = operatorDay()
  if (dateFrom) return { from: dateFrom, to: dateTo || (dateFrom > today ? dateFrom : today) }
  if (!dateTo) return lastDays(DEFAULT_DAYS, today)
  const first = (await firstDay(payload)) ?? dateTo
  return { from: first < dateTo ? first : dateTo, to: dateTo }
}

/** The instants of the operator's days. */
export const during = ({ from, to }: Period) => ({
  $gte: startOfDayIn(env().TIME_ZONE, from),
  $lt: startOfDayIn(env().TIME_ZONE, addDays(to, 1)),
})

export const createdDay = () => ({
  $dateToString: { date: '$createdAt', format: '%Y-%m-%d', timezone: env().TIME_ZONE },
})

export type TourName = { id: string; slug: string; title: string }

/** Drafts too: a tour that is off the site still had its visits and inquiries. */
export async function tourNames(payload: Payload): Promise<TourName[]> {
  const { docs } = await payload.find({
    collection: 'tours',
    select: { slug: true, title: true },
    pagination: false,
  })
  return docs.map(({ id, slug, title }) => ({ id, slug: slug ?? id, title: title ?? 'Untitled' }))
}

export async function aggregate<Row extends object>(
  payload: Payload,
  slug: Parameters<typeof modelOf>[1],
  pipeline: object[],
) {
  return modelOf(payload, slug).collection.aggregate<Row>(pipeline).toArray()
}
