import type { Payload } from 'payload'
import { failedSchedules } from '@/features/catalog/schedules/store'
import { formatInstant } from '@/lib/base/time-zone'
import { env } from '@/lib/env'
import { adminPath, taskList } from './task-list'

export async function failedScheduleTasks(payload: Payload) {
  const tasks = []
  for (const { collection, record, action, at, problem } of await failedSchedules(payload)) {
    const query = { collection, id: record, draft: true, depth: 0, disableErrors: true }
    const page = await payload.findByID(query)
    if (!page) continue
    tasks.push({
      title: page.title || 'Untitled',
      detail: `Not ${action}ed on ${formatInstant(at, env().TIME_ZONE)}. ${problem}`,
      href: adminPath(collection, record),
    })
  }
  return taskList('Schedules that failed', tasks)
}
