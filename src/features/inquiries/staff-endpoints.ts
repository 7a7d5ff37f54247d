import { verifiedAt } from '@/features/address-check/stored-status'
import { endpoint } from '@/lib/endpoint'
import { findOrRefuse } from '@/lib/find-or-refuse'
import { listAll } from '@/lib/list-all'
import { idOf } from '@/lib/relation'
import type { Inquiry } from '@/payload-types'

function inquiryAnswer(inquiry: Inquiry, tourTitles: Map<string | undefined, string>) {
  const verified = verifiedAt(inquiry)
  return {
    id: inquiry.id,
    name: inquiry.name,
    email: inquiry.email ?? null,
    phone: inquiry.phone || null,
    message: inquiry.message ?? '',
    source: inquiry.source || null,
    status: inquiry.status,
    tourInterest: tourTitles.get(idOf(inquiry.tour)) ?? (inquiry.tourInterest || null),
    country: inquiry.country ?? null,
    city: inquiry.city ?? null,
    created_at: inquiry.createdAt,
    verified_at: verified,
    verifiedAt: verified,
    email_verified: Boolean(verified),
    emailVerified: Boolean(verified),
  }
}

export const inquiryAdminEndpoints = [
  endpoint({
    method: 'get',
    path: '/admin/inquiries',
    allow: 'staff',
    handle: async ({ payload }) => {
      const titles = new Map(
        await listAll(payload, 'tours', ({ id, title }) => [id, title] as const),
      )
      return listAll(payload, 'inquiries', (inquiry) => inquiryAnswer(inquiry, titles))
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
