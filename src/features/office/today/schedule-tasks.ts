import type { Payload, TypedUser } from 'payload'
import { comingSchedules, failedSchedules, type Schedule } from '@/features/catalog/schedules/store'
import { formatInstant } from '@/lib/base/time-zone'
import { env } from '@/lib/env'
import { adminPath, taskList } from './task-list'

/** With a `user`, only the schedules of records that they may read. */
async function tasksOf(payload: Payload, schedules: Schedule[], user?: TypedUser | null) {
  const tasks = []
  for (const { collection, record, action, at, problem } of schedules) {
    const query = { collection, id: record, draft: true, depth: 0, disableErrors: true }
    const page = await payload.findByID({ ...query, user, overrideAccess: !user })
    if (!page) continue
    const when = `${action}ed on ${formatInstant(at, env().TIME_ZONE)}`
    tasks.push({
      title: page.title || 'Untitled',
      detail: problem ? `Not ${when}. ${problem}` : `To be ${when}`,
      href: adminPath(collection, record),
    })
  }
  return tasks
}

export const failedScheduleTasks = async (payload: Payload, user?: TypedUser | null) =>
  taskList('Schedules that failed', await tasksOf(payload, await failedSchedules(payload), user))

export const comingScheduleTasks = async (payload: Payload, user?: TypedUser | null) =>
  taskList('Scheduled', await tasksOf(payload, await comingSchedules(payload), user))
