import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { quickStatus } from '@/features/platform/address-check/stored-status'
import { emailAddress } from '@/lib/base/email-address'
import { endpoint, recordAction } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { listAll } from '@/lib/cms/list-all'
import { retryingConflicts } from '@/lib/db/transaction'
import { resendConfirmation } from './confirmation-mail'
import { allowDeleted } from './deletion'
import { unsubscribeByStaff } from './opt-in'
import { subscriberAnswer } from './queries'
import { staffEditSchema, staffEntrySchema, taggingSchema } from './schema'
import { staffWords } from './staff-words'
import { tagSubscribers } from './tag-subscribers'

const all = (req: PayloadRequest) => listAll(req.payload, 'subscribers', subscriberAnswer)

export const subscriberAdminEndpoints = [
  endpoint({ method: 'get', path: '/admin/emails', allow: 'staff', handle: all }),
  endpoint({
    method: 'get',
    path: '/email-subscribers',
    allow: 'staff',
    handle: async (req) => {
      const subscribers = await all(req)
      return { subscribers, total: subscribers.length }
    },
  }),
  endpoint({
    method: 'post',
    path: '/admin/emails',
    allow: 'staff',
    body: staffEntrySchema,
    handle: async (req, entry) => {
      const data = {
        ...entry,
        source: entry.source || undefined,
        status: 'pending',
        ...(await quickStatus(entry.email)),
      } as const
      const added = await req.payload.create({ collection: 'subscribers', data, req })
      return Response.json(
        { ...subscriberAnswer(added), message: staffWords.added },
        { status: 201 },
      )
    },
  }),
  endpoint({
    method: 'put',
    path: '/admin/emails/:id',
    allow: 'staff',
    body: staffEditSchema,
    handle: async (req, data) => {
      const { id } = await findOrRefuse(req, 'subscribers', req.routeParams?.id)
      const edited = await retryingConflicts(() =>
        req.payload.update({ collection: 'subscribers', id, data, req }),
      )
      return { ...subscriberAnswer(edited), message: staffWords.updated }
    },
  }),
  endpoint({
    method: 'delete',
    path: '/admin/emails/:id',
    allow: 'staff',
    handle: async (req) => {
      const { id } = await findOrRefuse(req, 'subscribers', req.routeParams?.id)
      await retryingConflicts(() => req.payload.delete({ collection: 'subscribers', id, req }))
      return { success: true, message: staffWords.deleted }
    },
  }),
]

const NOT_ON_LIST =
  'was not on the list. It gets no newsletter or advertising, and cannot be imported.'

export const subscriberActionEndpoints = [
  recordAction('resend-confirmation', resendConfirmation, 'The confirmation is on its way.'),
  recordAction(
    'unsubscribe',
    async (req, id) => unsubscribeByStaff(req, (await findOrRefuse(req, 'subscribers', id)).email),
    'Unsubscribed.',
  ),
  endpoint({
    method: 'post',
    path: '/unsubscribe',
    allow: 'staff',
    body: z.object({ email: emailAddress }),
    handle: async (req, { email }) => ({
      success: true,
      message: `${email} ${(await unsubscribeByStaff(req, email)) ? 'is unsubscribed.' : NOT_ON_LIST}`,
    }),
  }),
  endpoint({
    method: 'post',
    path: '/allow-deleted',
    allow: 'staff',
    body: z.object({ at: z.iso.datetime('Send the time of the deletion as `at`.') }),
    handle: (req, { at }) => allowDeleted(req, at),
  }),
  endpoint({
    method: 'post',
    path: '/tag',
    allow: 'staff',
    body: taggingSchema,
    handle: tagSubscribers,
  }),
]
