import type { PayloadRequest } from 'payload'
import { quickStatus } from '@/features/address-check/stored-status'
import { endpoint, recordAction } from '@/lib/endpoint'
import { findOrRefuse } from '@/lib/find-or-refuse'
import { listAll } from '@/lib/list-all'
import { resendConfirmation } from './confirmation-mail'
import { subscriberAnswer } from './queries'
import { staffEditSchema, staffEntrySchema } from './schema'
import { staffWords } from './staff-words'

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
      const edited = await req.payload.update({ collection: 'subscribers', id, data, req })
      return { ...subscriberAnswer(edited), message: staffWords.updated }
    },
  }),
  endpoint({
    method: 'delete',
    path: '/admin/emails/:id',
    allow: 'staff',
    handle: async (req) => {
      const { id } = await findOrRefuse(req, 'subscribers', req.routeParams?.id)
      await req.payload.delete({ collection: 'subscribers', id, req })
      return { success: true, message: staffWords.deleted }
    },
  }),
]

export const resendConfirmationEndpoint = recordAction(
  'resend-confirmation',
  resendConfirmation,
  'The confirmation is on its way.',
)
