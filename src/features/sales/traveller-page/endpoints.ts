import type { PayloadRequest } from 'payload'
import type { z } from 'zod'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { bookingOfLink, confirmationPath } from '@/features/sales/bookings/links'
import { statementAnswer } from '@/features/sales/bookings/statement-answer'
import { refuseLiveSample } from '@/features/sales/bookings/terms'
import { requireProvider } from '@/features/sales/payments/methods'
import { startPayment } from '@/features/sales/payments/start-payment'
import { Refusal } from '@/lib/base/errors'
import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import type { ProviderName } from '@/providers/payments'
import { itineraryFile } from './itinerary'
import { requestCancellation, resendLinks } from './requests'
import { saveTraveller } from './save-traveller'
import { cancelRequestSchema, linkRequestSchema, travellerSchema } from './schema'

type Route<Body> = { method?: 'get'; body?: z.ZodType<Body> }

/** An endpoint that is authorised by the private link's token, for that booking only. */
const byLink = <Body = undefined>(
  name: string,
  { method, body }: Route<Body>,
  handle: (req: PayloadRequest, booking: Booking, body: Body) => Promise<unknown>,
) =>
  endpoint({
    method: method ?? 'post',
    path: `/my-booking/${name}`,
    allow: 'anyone',
    limit: { name: 'my-booking-address', times: 120, minutes: 10 },
    body,
    handle: async (req, input) => {
      const booking = await bookingOfLink(req, 'booking', req.searchParams.get('token'))
      if (!booking)
        throw new Refusal(404, 'This link no longer works. Ask for a new one at /booking.')
      return (await handle(req, booking, input)) ?? { success: true }
    },
  })

async function pay(req: PayloadRequest, booking: Booking, name: ProviderName) {
  const provider = requireProvider(req, name)
  if (!countsHere(booking.mode))
    throw new Refusal(409, 'This booking was a trial, and cannot be paid for.')
  // The booking stands even if its tour has since been taken off the site.
  const departure = await findOrRefuse(req, 'departures', idOf(booking.departure), 1)
  if (departure.cancelledAt) throw new Refusal(409, 'This departure is cancelled.')
  refuseLiveSample(departure, provider.mode)
  return {
    ...(await startPayment(req, booking, provider, { byLink: true })),
    confirmationPath: confirmationPath(req, booking),
  }
}

export const travellerEndpoints = [
  byLink('statement', { method: 'get' }, async (_, booking) => statementAnswer(booking)),
  byLink('traveller', { body: travellerSchema }, (req, { id }, details) =>
    saveTraveller(req, id, details),
  ),
  byLink('cancel', { body: cancelRequestSchema }, (req, { id }, request) =>
    requestCancellation(req, id, request),
  ),
  ...(['stripe', 'paypal'] as const).map((name) =>
    byLink(`pay/${name}`, {}, (req, booking) => pay(req, booking, name)),
  ),
  byLink('itinerary', { method: 'get' }, async (req, booking) => {
    const headers = {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Disposition': `attachment; filename="itinerary-${booking.reference}.html"`,
    }
    return new Response(await itineraryFile(req, booking), { headers })
  }),
  endpoint({
    method: 'post',
    path: '/my-booking/resend-link',
    allow: 'anyone',
    limit: { name: 'booking-link-address', times: 10, minutes: 60 },
    body: linkRequestSchema,
    handle: async (req, { email }) => {
      await resendLinks(req, email)
      return { success: true, message: 'If this address has a booking, its link is on its way.' }
    },
  }),
]
