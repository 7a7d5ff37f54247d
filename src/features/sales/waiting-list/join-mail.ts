import type { PayloadRequest } from 'payload'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { advertisingLinks } from '@/features/platform/consent/links'
import { notifyStaff, queueMail } from '@/features/platform/mail/queue-mail'
import { mayAskToConfirm } from '@/features/sales/bookings/hoarding'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { WaitingParty } from '@/payload-types'
import { confirmationLink } from './confirm'

export async function tellStaffOf(req: PayloadRequest, party: WaitingParty) {
  const { id, name, email, phone, groupSize, message, status } = party
  const { title, dates } = await describeDeparture(req, idOf(party.departure))
  await notifyStaff(req, { replyTo: email, about: email, cause: id }, 'newWaitingParty', {
    id,
    name,
    email,
    phone,
    message,
    tour: title,
    dates,
    party: count(groupSize, 'traveller'),
    isUnconfirmed: status === 'unconfirmed',
  })
}

/**
 * Mails an unconfirmed party its confirmation link, and tells any other party that it is on the
 * list. Returns false if the rate limit blocks the mail.
 */
export async function acknowledge(req: PayloadRequest, party: WaitingParty, askConsent: boolean) {
  const { id, email, groupSize, status } = party
  if (!req.user && !(await mayAskToConfirm(req, 'waiting-list', email))) return false
  const { title, dates } = await describeDeparture(req, idOf(party.departure))
  const addressing = { to: email, cause: id }
  const values = {
    tour: title,
    dates,
    seatsCome: count(groupSize, 'seat comes', 'seats come'),
    offerTime: holdTimes.offer.words,
    advertising: askConsent ? advertisingLinks(req.payload, email) : undefined,
  }
  if (status === 'unconfirmed')
    await queueMail(req, addressing, 'confirmWaiting', {
      ...values,
      link: confirmationLink(req, party),
    })
  else await queueMail(req, addressing, 'nowWaiting', values)
  return true
}

/** Returns false if the rate limit blocks the mail. */
export async function askToChangeSize(req: PayloadRequest, party: WaitingParty, newSize: number) {
  if (!(await mayAskToConfirm(req, 'waiting-list', party.email))) return false
  const { title, dates } = await describeDeparture(req, idOf(party.departure))
  await queueMail(req, { to: party.email, cause: party.id }, 'confirmWaitingSize', {
    tour: title,
    dates,
    seats: count(newSize, 'seat'),
    formerSeats: count(party.groupSize, 'seat'),
    isLarger: newSize > party.groupSize,
    link: confirmationLink(req, party, newSize),
  })
  return true
}
