import type { PayloadRequest } from 'payload'
import type { PageCollection } from '@/features/platform/page-registry/registry'
import { Refusal } from '@/lib/base/errors'
import { formatInstant } from '@/lib/base/time-zone'
import { endpoint } from '@/lib/cms/endpoint'
import { isId } from '@/lib/cms/relation'
import { env } from '@/lib/env'
import { cancelBody, scheduleBody } from './schema'
import { cancelSchedule, setSchedule } from './set-schedule'
import { schedulesOf } from './store'

async function targetOf(req: PayloadRequest, collection: PageCollection) {
  const id = req.routeParams?.id
  const asTheUser = { collection, req, depth: 0, overrideAccess: false, disableErrors: true }
  if (isId(id) && (await req.payload.findByID({ ...asTheUser, id })))
    return { collection, record: id }
  throw new Refusal(404, 'There is no such record. It may have been deleted.')
}

export const scheduleEndpoints = (collection: PageCollection) => [
  endpoint({
    method: 'get',
    path: '/:id/schedule',
    allow: 'editor',
    handle: async (req) => ({
      schedules: await schedulesOf(req.payload, (await targetOf(req, collection)).record),
    }),
  }),
  endpoint({
    method: 'post',
    path: '/:id/schedule',
    allow: 'editor',
    body: scheduleBody,
    handle: async (req, { action, at }) => {
      const instant = await setSchedule(req, await targetOf(req, collection), action, at)
      const message = `It will be ${action}ed on ${formatInstant(instant, env().TIME_ZONE)}.`
      return { success: true, at: instant, message }
    },
  }),
  endpoint({
    method: 'post',
    path: '/:id/cancel-schedule',
    allow: 'editor',
    body: cancelBody,
    handle: async (req, { action }) => {
      await cancelSchedule(req, await targetOf(req, collection), action)
      return { success: true, message: 'It is no longer scheduled.' }
    },
  }),
]
