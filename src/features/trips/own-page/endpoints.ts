import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { askedOf } from '@/features/sales/bookings/questions'
import { shareStatement } from '@/features/sales/payments/share-to-pay'
import { unpaidInstalments } from '@/features/sales/statement/statement'
import { downloadDocument } from '@/features/trips/documents/download-document'
import { sharedDocuments } from '@/features/trips/documents/queries'
import { downloadAttachment } from '@/features/trips/messages/download'
import { asTraveller } from '@/features/trips/messages/queries'
import { downloadAnswer, uploadAnswer } from '@/features/trips/questions/answer-files'
import { saveAnswers } from '@/features/trips/questions/save-answers'
import { answersSchema } from '@/features/trips/questions/schema'
import { sheetOf } from '@/features/trips/questions/sheets'
import { seatOfLink, type Seat } from '@/features/trips/traveller-links/links'
import { itineraryDownload } from '@/features/trips/traveller-page/itinerary-download'
import { signingSchema, signWaiver } from '@/features/trips/waivers/sign-waiver'
import { Refusal } from '@/lib/base/errors'
import { wholeNumber } from '@/lib/base/input'
import { MAX_CENTS } from '@/lib/base/money'
import { endpoint } from '@/lib/cms/endpoint'
import { payShare } from './pay-share'

type Route<Body> = { method?: 'get'; body?: z.ZodType<Body> }

/** An endpoint that is authorised by a traveller's own link, for that traveller only. */
const bySeat = <Body = undefined>(
  name: string,
  { method, body }: Route<Body>,
  handle: (req: PayloadRequest, seat: Seat, body: Body) => Promise<unknown>,
) =>
  endpoint({
    method: method ?? 'post',
    path: `/my-seat/${name}`,
    allow: 'anyone',
    limit: { name: 'my-booking-address', times: 120, minutes: 10 },
    body,
    handle: async (req, input) => {
      const seat = await seatOfLink(req, 'traveller', req.searchParams.get('token'))
      if (!seat)
        throw new Refusal(404, 'This link no longer works. Ask whoever booked for a new one.')
      return (await handle(req, seat, input)) ?? { success: true }
    },
  })

const whose = ({ booking, traveller }: Seat) => ({
  bookingId: booking.id,
  travellerId: traveller.id,
})

const shareSchema = z.object({
  amountCents: wholeNumber('The amount, in cents,', 1, MAX_CENTS).nullish(),
  leftCents: wholeNumber('What was left to pay, in cents,', 0, MAX_CENTS).nullish(),
})

function requireConfirmed({ booking }: Seat) {
  if (booking.status !== 'confirmed') throw new Refusal(409, 'This booking is cancelled.')
  return booking
}

export const ownPageEndpoints = [
  bySeat('questions', { method: 'get' }, async (req, { booking, traveller }) => {
    const asked = await askedOf(req, booking)
    return { ...sheetOf(booking, asked, traveller), waiver: asked.waiver }
  }),
  bySeat('traveller', { body: answersSchema }, (req, seat, sent) =>
    saveAnswers(req, whose(seat), sent),
  ),
  bySeat('file', {}, (req, seat) => uploadAnswer(req, whose(seat))),
  bySeat('file', { method: 'get' }, (req, { booking, traveller }) =>
    downloadAnswer(req, booking, traveller.id),
  ),
  bySeat('waiver', { body: signingSchema }, (req, seat, signing) =>
    signWaiver(req, { ...whose(seat), link: 'own' }, signing),
  ),
  bySeat('share', { method: 'get' }, async (_, seat) => {
    const share = shareStatement(requireConfirmed(seat), seat.traveller.id)
    const { totalCents, paidCents, dueCents } = share
    return { totalCents, paidCents, dueCents, unpaid: unpaidInstalments(share) }
  }),
  ...(['stripe', 'paypal'] as const).map((name) =>
    bySeat(`pay/${name}`, { body: shareSchema }, (req, seat, choice) =>
      payShare(req, seat, name, choice),
    ),
  ),
  bySeat('document', { method: 'get' }, async (req, { booking }) =>
    downloadDocument(req, await sharedDocuments(req, booking)),
  ),
  bySeat('attachment', { method: 'get' }, (req, seat) =>
    downloadAttachment(req, requireConfirmed(seat), asTraveller(seat.booking, seat.traveller)),
  ),
  bySeat('itinerary', { method: 'get' }, (req, seat) =>
    itineraryDownload(req, requireConfirmed(seat)),
  ),
]
