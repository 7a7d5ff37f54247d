import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { TEST_TOKEN } from '@/features/platform/consent/links'
import { siteLink } from '@/features/platform/mail/letter'
import { isMailSetUp, queueMail } from '@/features/platform/mail/queue-mail'
import { writeMail } from '@/features/platform/mail/write-mail'
import { endpoint, recordAction } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { aggregate } from '@/lib/db/model'
import type { Announcement, Message } from '@/payload-types'
import { announcementValues } from './announcement-letter'
import { listGroups, type Group } from './groups'
import { planAnnouncement, startAnnouncement, stopAnnouncement } from './send-announcement'

export type Progress = {
  status: Announcement['status']
  total: number
  group?: Group
  problem?: string
} & Partial<Record<Message['status'], number>>

const announcementOf = (req: PayloadRequest) =>
  findOrRefuse(req, 'announcements', req.routeParams?.id)

async function testValues(req: PayloadRequest) {
  const unsubscribePage = siteLink(`/unsubscribe?token=${TEST_TOKEN}`)
  const { values } = await announcementValues(
    req.payload,
    await announcementOf(req),
    unsubscribePage,
  )
  return values
}

async function progress(req: PayloadRequest): Promise<Progress> {
  const announcement = await announcementOf(req)
  const { id, status, total } = announcement
  if (status === 'draft') {
    const { group, ids, problem } = await planAnnouncement(req.payload, announcement)
    return { status, total: ids.length, group, problem }
  }
  const counts = await aggregate<{ _id: string; count: number }>(req.payload, 'messages', [
    { $match: { cause: id, bulk: true } },
    { $sortByCount: '$status' },
  ])
  return {
    status,
    total: total ?? 0,
    ...Object.fromEntries(counts.map(({ _id, count }) => [_id, count])),
  }
}

const shown = z.object({
  group: z.string('group must be text.').optional(),
  total: z.int('total must be a whole number.').optional(),
})

export const announcementEndpoints = [
  endpoint({
    method: 'get',
    path: '/groups',
    allow: 'staff',
    handle: async ({ payload }) => ({ groups: await listGroups(payload) }),
  }),
  endpoint({ method: 'get', path: '/:id/progress', allow: 'staff', handle: progress }),
  endpoint({
    method: 'get',
    path: '/:id/preview',
    allow: 'staff',
    handle: async (req) => writeMail(req, 'announcement', await testValues(req)),
  }),
  endpoint({
    method: 'post',
    path: '/:id/test',
    allow: 'staff',
    handle: async (req) => {
      const to = req.user?.email ?? ''
      await queueMail(req, { to }, 'announcementTest', await testValues(req))
      const message = isMailSetUp()
        ? `A test is on its way to ${to}.`
        : 'Mail is not set up, so the test waits under People → Outgoing mail.'
      return { success: true, message }
    },
  }),
  endpoint({
    method: 'post',
    path: '/:id/send',
    allow: 'staff',
    body: shown,
    handle: async (req, shown) => {
      await startAnnouncement(req, req.routeParams?.id, shown)
      return { success: true, message: 'Sending has begun. You can leave this page.' }
    },
  }),
  recordAction('stop', stopAnnouncement, 'Stopped. Nobody else will get it.'),
]
