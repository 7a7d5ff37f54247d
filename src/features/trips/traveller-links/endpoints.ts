import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { copyOwnLink, linkSchema, revokeOwnLink, sendingSchema, sendOwnLink } from './give-link'

const forStaff = { method: 'post', allow: 'staff' } as const

/** For staff, under `/api/bookings`. */
export const travellerLinkEndpoints = [
  endpoint({
    ...forStaff,
    path: '/:id/copy-traveller-link',
    body: linkSchema,
    handle: (req, body) => copyOwnLink(req, req.routeParams?.id, body),
  }),
  endpoint({
    ...forStaff,
    path: '/:id/send-traveller-link',
    body: sendingSchema,
    handle: async (req, body) =>
      sendOwnLink(req, (await findOrRefuse(req, 'bookings', req.routeParams?.id)).id, body),
  }),
  endpoint({
    ...forStaff,
    path: '/:id/revoke-traveller-link',
    body: linkSchema,
    handle: (req, body) => revokeOwnLink(req, req.routeParams?.id, body),
  }),
]
