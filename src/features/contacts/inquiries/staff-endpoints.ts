import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { listAll } from '@/lib/cms/list-all'
import { idOf } from '@/lib/cms/relation'
import { inquiryAnswer } from './answer'
import { replySchema, replyToInquiry } from './reply'

export const replyEndpoint = endpoint({
  method: 'post',
  path: '/:id/reply',
  allow: 'staff',
  body: replySchema,
  handle: async (req, reply) => {
    await replyToInquiry(req, req.routeParams?.id, reply)
    return { success: true, message: 'Your reply is on its way.' }
  },
})

export const inquiryAdminEndpoints = [
  endpoint({
    method: 'get',
    path: '/admin/inquiries',
    allow: 'staff',
    handle: async ({ payload }) => {
      const titles = new Map(
        await listAll(payload, 'tours', ({ id, title }) => [id, title] as const),
      )
      return listAll(payload, 'inquiries', (inquiry) =>
        inquiryAnswer(inquiry, titles.get(idOf(inquiry.tour) ?? '')),
      )
    },
  }),
  endpoint({
    method: 'delete',
    path: '/admin/inquiries/:id',
    allow: 'staff',
    handle: async (req) => {
      const { id } = await findOrRefuse(req, 'inquiries', req.routeParams?.id)
      await req.payload.delete({ collection: 'inquiries', id, req })
      return { success: true, message: 'Inquiry deleted successfully' }
    },
  }),
]
