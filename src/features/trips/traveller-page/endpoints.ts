import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { acceptDates, leaveOverDates } from '@/features/sales/amendments/answer-dates'
import { billingSchema } from '@/features/sales/bookings/billing'
import { bookingOfLink } from '@/features/sales/bookings/links'
import { askedOf } from '@/features/sales/bookings/questions'
import { withBooking } from '@/features/sales/bookings/save-booking'
import { statementAnswer } from '@/features/sales/bookings/statement-answer'
import { saveBilling } from '@/features/sales/invoices/issue-invoice'
import { downloadDocument } from '@/features/trips/documents/download-document'
import { documentsFor } from '@/features/trips/documents/queries'
import { downloadAttachment } from '@/features/trips/messages/download'
import { asHolder } from '@/features/trips/messages/queries'
import { downloadAnswer, uploadAnswer } from '@/features/trips/questions/answer-files'
import { saveAnswers } from '@/features/trips/questions/save-answers'
import { answersSchema, travellerId, travellerSchema } from '@/features/trips/questions/schema'
import { sheetsOf } from '@/features/trips/questions/sheets'
import {
  copyOwnLink,
  linkSchema,
  revokeOwnLink,
  sendingSchema,
  sendOwnLink,
} from '@/features/trips/traveller-links/give-link'
import { signingSchema, signWaiver } from '@/features/trips/waivers/sign-waiver'
import { Refusal } from '@/lib/base/errors'
import { endpoint } from '@/lib/cms/endpoint'
import type { Booking } from '@/payload-types'
import { itineraryDownload } from './itinerary-download'
import { addOwnExtra, removeOwnExtra } from './own-extras'
import { ownPaper } from './papers'
import { bankDetails, payOnline } from './pay'
import { requestCancellation, resendLinks } from './requests'
import {
  cancelRequestSchema,
  linkRequestSchema,
  newDatesSchema,
  ownExtraSchema,
  ownRemovalSchema,
  paymentSchema,
} from './schema'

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

export const travellerEndpoints = [
  byLink('statement', { method: 'get' }, async (_, booking) => statementAnswer(booking)),
  byLink('questions', { method: 'get' }, async (req, booking) =>
    sheetsOf(booking, await askedOf(req, booking)),
  ),
  byLink('traveller', { body: travellerSchema }, (req, { id }, sent) =>
    saveAnswers(req, { bookingId: id, travellerId: sent.travellerId }, sent),
  ),
  byLink('answers', { body: answersSchema }, (req, { id }, sent) =>
    saveAnswers(req, { bookingId: id }, sent),
  ),
  byLink('file', {}, (req, { id }) => uploadAnswer(req, { bookingId: id })),
  byLink('file', { method: 'get' }, (req, booking) =>
    downloadAnswer(req, booking, req.searchParams.get('travellerId')),
  ),
  byLink('waiver', { body: signingSchema.extend({ travellerId }) }, (req, { id }, signing) =>
    signWaiver(req, { bookingId: id, travellerId: signing.travellerId, link: 'booking' }, signing),
  ),
  byLink('copy-traveller-link', { body: linkSchema }, (req, { id }, body) =>
    copyOwnLink(req, id, body),
  ),
  byLink('send-traveller-link', { body: sendingSchema }, (req, { id }, body) =>
    sendOwnLink(req, id, body),
  ),
  byLink('revoke-traveller-link', { body: linkSchema }, (req, { id }, body) =>
    revokeOwnLink(req, id, body),
  ),
  byLink('cancel', { body: cancelRequestSchema }, (req, { id }, request) =>
    requestCancellation(req, id, request),
  ),
  ...(['stripe', 'paypal'] as const).map((name) =>
    byLink(`pay/${name}`, { body: paymentSchema }, (req, booking, choice) =>
      payOnline(req, booking, name, choice),
    ),
  ),
  byLink('pay/transfer', { body: paymentSchema }, bankDetails),
  byLink('add-extra', { body: ownExtraSchema }, (req, { id }, input) =>
    addOwnExtra(req, id, input),
  ),
  byLink('remove-extra', { body: ownRemovalSchema }, (req, { id }, input) =>
    removeOwnExtra(req, id, input),
  ),
  byLink('new-dates', { body: newDatesSchema }, (req, { id }, { answer, ...shown }) =>
    withBooking(req, id, (booking) =>
      (answer === 'accept' ? acceptDates : leaveOverDates)(req, booking, shown),
    ),
  ),
  byLink('billing', { body: z.object({ billing: billingSchema }) }, (req, { id }, { billing }) =>
    saveBilling(req, id, billing),
  ),
  byLink('paper', { method: 'get' }, ownPaper),
  byLink('document', { method: 'get' }, async (req, booking) =>
    downloadDocument(req, await documentsFor(req, booking)),
  ),
  byLink('attachment', { method: 'get' }, (req, booking) =>
    downloadAttachment(req, booking, asHolder(booking)),
  ),
  byLink('itinerary', { method: 'get' }, itineraryDownload),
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
