import type { PayloadRequest } from 'payload'
import { siteLink } from '@/features/platform/mail/letter'
import {
  calendarToken,
  isCalendarToken,
  makeCalendarKey,
  revokeCalendarKey,
} from '@/features/platform/users/calendar-key'
import { ownAccount, type Account } from '@/features/platform/users/store'
import { Refusal } from '@/lib/base/errors'
import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { writeFeed } from './write-feed'

export function feedAddress(req: PayloadRequest, account: Account) {
  const token = calendarToken(req, account)
  return token && siteLink(`/api/calendar/feed.ics?token=${token}`)
}

async function revoke(req: PayloadRequest, account: Account) {
  await revokeCalendarKey(req, account)
  return { success: true, message: 'The address no longer works.' }
}

export const calendarEndpoints = [
  endpoint({
    method: 'get',
    path: '/calendar/feed.ics',
    allow: 'anyone',
    handle: async (req) => {
      if (!(await isCalendarToken(req, req.searchParams.get('token') ?? '')))
        throw new Refusal(404, 'This calendar address no longer works.')
      const headers = { 'Content-Type': 'text/calendar; charset=utf-8', 'X-Robots-Tag': 'noindex' }
      return new Response(await writeFeed(req), { headers })
    },
  }),
  endpoint({
    method: 'post',
    path: '/calendar/address',
    allow: 'staff',
    handle: async (req) => {
      await makeCalendarKey(req, await ownAccount(req))
      const url = feedAddress(req, await ownAccount(req))
      return { success: true, url, message: 'Your address is ready.' }
    },
  }),
  endpoint({
    method: 'post',
    path: '/calendar/revoke',
    allow: 'staff',
    handle: async (req) => revoke(req, await ownAccount(req)),
  }),
  endpoint({
    method: 'post',
    path: '/calendar/revoke/:id',
    allow: 'owner',
    handle: async (req) => revoke(req, await findOrRefuse(req, 'users', req.routeParams?.id)),
  }),
]
