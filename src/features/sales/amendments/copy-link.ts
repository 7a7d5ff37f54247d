import { audit } from '@/features/platform/audit/record'
import { privateLink } from '@/features/sales/bookings/links'
import { Refusal } from '@/lib/base/errors'
import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'

/** For staff to pass on. A link to a booking with an address goes by mail only, as it proves the address. */
export const copyLinkEndpoint = endpoint({
  method: 'post',
  path: '/:id/copy-link',
  allow: 'staff',
  handle: async (req) => {
    const booking = await findOrRefuse(req, 'bookings', req.routeParams?.id)
    if (booking.isErased) throw new Refusal(409, 'This booking has been erased.')
    if (booking.email)
      throw new Refusal(409, 'This booking has an email address. Send the link there instead.')
    const summary = `Booking ${booking.reference}`
    await audit(req, { action: 'copy-link', summary, record: booking.id })
    return { link: privateLink(req, booking) }
  },
})
