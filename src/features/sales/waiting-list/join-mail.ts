import type { PayloadRequest } from 'payload'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { advertisingRequest } from '@/features/platform/consent/links'
import { button, facts, note, paragraph, quote, siteLink } from '@/features/platform/mail/letter'
import { notifyStaff, queueMail } from '@/features/platform/mail/queue-mail'
import { mayAskToConfirm } from '@/features/sales/bookings/hoarding'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { WaitingParty } from '@/payload-types'
import { confirmationLink } from './confirm'

export async function tellStaffOf(req: PayloadRequest, party: WaitingParty) {
  const { id, name, email, phone, groupSize, message, status } = party
  const { title, dates } = await describeDeparture(req, idOf(party.departure))
  await notifyStaff(
    req,
    { kind: 'waiting-list-notification', replyTo: email, about: email, cause: id },
    {
      subject: `${name} joined the waiting list`,
      heading: 'New on the waiting list',
      body: [
        facts([
          ['Tour', title],
          ['Dates', dates],
          ['Party', count(groupSize, 'traveller')],
          ['Name', name],
          ['Email', email],
          ['Phone', phone],
        ]),
        message ? quote(message) : undefined,
        button('Open the entry', siteLink(`/admin/collections/waiting-list/${id}`)),
        status === 'unconfirmed' &&
          note(
            'They get their place once they confirm their address, or you put them on the list.',
          ),
      ],
    },
  )
}

/** Asks an unconfirmed party to confirm, and tells any other that it is on the list. Gives false if no mail may go. */
export async function acknowledge(req: PayloadRequest, party: WaitingParty, askConsent: boolean) {
  const { id, email, groupSize, status } = party
  if (!req.user && !(await mayAskToConfirm(req, 'waiting-list', email))) return false
  const { title, dates } = await describeDeparture(req, idOf(party.departure))
  const isToConfirm = status === 'unconfirmed'
  await queueMail(
    req,
    { to: email, kind: 'waiting-list-acknowledgement', cause: id },
    {
      subject: isToConfirm
        ? 'Confirm your place on the waiting list'
        : 'You are on the waiting list',
      body: [
        isToConfirm && paragraph('Confirm that this is your address, and you are on the list.'),
        isToConfirm && button('Confirm my place', confirmationLink(req, party)),
        paragraph(
          `If ${count(groupSize, 'seat comes', 'seats come')} free on ${title}, ${dates}, we will mail you an offer that lasts ${holdTimes.offer.words}.`,
        ),
        askConsent && advertisingRequest(req.payload, email),
        isToConfirm && note('If you did not ask for this, there is nothing to do.'),
      ],
    },
  )
  return true
}
