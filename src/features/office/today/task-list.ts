import type { CollectionSlug, DataFromCollectionSlug, PayloadRequest, Where } from 'payload'
import { HOUR_MS, now } from '@/lib/base/clock'
import { daysBetween, formatDay, type Day } from '@/lib/base/day'
import { count } from '@/lib/base/words'
import type { Booking } from '@/payload-types'

export type Task = { title: string; detail: string; href: string }
export type TaskList = {
  heading: string
  total: number
  tasks: Task[]
  all?: string
  canResend?: boolean
}

const MAX_SHOWN = 8

export const adminPath = (collection: CollectionSlug, id: string) =>
  `/admin/collections/${collection}/${id}`

export function formatDistance(instant: string) {
  const hours = Math.abs(now().getTime() - Date.parse(instant)) / HOUR_MS
  if (hours < 1) return 'under an hour'
  return hours < 48 ? count(Math.floor(hours), 'hour') : count(Math.floor(hours / 24), 'day')
}

export const taskList = (heading: string, tasks: Task[]): TaskList => ({
  heading,
  tasks,
  total: tasks.length,
})

export const bookingTasks = (
  heading: string,
  bookings: Booking[],
  detail: (booking: Booking) => string,
) =>
  taskList(
    heading,
    bookings.map((booking) => ({
      title: `${booking.name} (${booking.reference})`,
      detail: detail(booking),
      href: adminPath('bookings', booking.id),
    })),
  )

/** For lists that can have hundreds of entries: the oldest few, and a link to the rest. */
export async function oldestTasks<Slug extends CollectionSlug>(
  req: PayloadRequest,
  heading: string,
  collection: Slug,
  status: string[],
  task: (record: DataFromCollectionSlug<Slug>) => Partial<Task>,
  extraWhere: Where = {},
): Promise<TaskList> {
  const { docs, totalDocs } = await req.payload.find({
    collection,
    where: { ...extraWhere, status: { in: status } },
    sort: 'createdAt',
    limit: MAX_SHOWN,
    depth: Number(collection === 'refunds'),
  })
  const filter = status
    .map((value, index) => `where[or][${index}][and][0][status][equals]=${value}`)
    .join('&')
  const tasks = (docs as DataFromCollectionSlug<Slug>[]).map((record) => ({
    title: '',
    detail: '',
    href: adminPath(collection, String(record.id)),
    ...task(record),
  }))
  return { heading, tasks, total: totalDocs, all: `/admin/collections/${collection}?${filter}` }
}

/** "3 days left, until 5 May 2027" */
export function countdown(today: Day, lastDay: Day) {
  const days = daysBetween(today, lastDay)
  if (days === 0) return 'today is the last day'
  return days > 0
    ? `${count(days, 'day')} left, until ${formatDay(lastDay)}`
    : `${count(-days, 'day')} past the last day, ${formatDay(lastDay)}`
}
