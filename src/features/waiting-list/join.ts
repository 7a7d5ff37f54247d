import type { PayloadRequest, Where } from 'payload'
import { noteConsent } from '@/features/consent/advertising-consent'
import { advertisingRequest } from '@/features/consent/links'
import { describeDeparture, findBookableDeparture } from '@/features/departures/queries'
import { mayMail } from '@/features/mail/flood-guard'
import { button, facts, paragraph, quote, siteLink } from '@/features/mail/letter'
import { notifyStaff, queueMail } from '@/features/mail/queue-mail'
import { holdTimes } from '@/features/seats/hold-times'
import { saleState } from '@/features/seats/rules'
import { forDepartures, loadSeats, saveSeats, viewNow } from '@/features/seats/seat-maps'
import { now } from '@/lib/clock'
import { fieldRefusal, Refusal } from '@/lib/errors'
import { count } from '@/lib/words'
import type { WaitingParty } from '@/payload-types'
import { siteMode } from '@/providers/payments/trade-mode'
import type { Joining } from './schema'

async function announce(
  req: PayloadRequest,
  { id, name, email, phone, groupSize, message }: WaitingParty,
  departureId: string,
  askForConsent: boolean,
) {
  const { title, dates } = await describeDeparture(req, departureId)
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
      ],
    },
  )
  if (!(await mayMail(req, { name: 'acknowledgement', perDay: 3 }, email))) return
  await queueMail(
    req,
    { to: email, kind: 'waiting-list-acknowledgement', cause: id },
    {
      subject: 'You are on the waiting list',
      body: [
        paragraph(
          `If seats come free on ${title}, ${dates}, we will mail you an offer that holds them for ${holdTimes.offer.words}.`,
        ),
        askForConsent && advertisingRequest(req.payload, email),
      ],
    },
  )
}

/** Puts a party at the end of a departure's queue. An address that is already on it keeps its place. */
export const joinWaitingList = (
  req: PayloadRequest,
  { departureId, name, email, phone, groupSize, message, advertisingConsent }: Joining,
) =>
  forDepartures(req, [departureId], async () => {
    const { capacity } = await findBookableDeparture(req, departureId)
    const mode = siteMode()
    const same: Where = {
      departure: { equals: departureId },
      email: { equals: email },
      mode: { equals: mode },
      or: [
        { status: { equals: 'waiting' } },
        { status: { equals: 'offered' }, offerUntil: { greater_than: now() } },
      ],
    }
    const seats = await loadSeats(req, departureId)
    const { status, seatsLeft } = saleState(seats, viewNow())
    if (status === 'closed') throw new Refusal(409, 'Booking for this departure has closed.')
    if (groupSize > capacity)
      throw fieldRefusal('groupSize', `This departure has ${count(capacity, 'seat')} in all.`)
    if (groupSize <= seatsLeft)
      throw new Refusal(
        409,
        'Good news: seats are free, so you can book now. Reload the page to do so.',
      )
    if ((await req.payload.count({ collection: 'waiting-list', where: same, req })).totalDocs)
      return

    const data = {
      departure: departureId,
      name,
      email,
      phone,
      groupSize,
      message,
      mode,
      status: 'waiting',
    } as const
    const party = await req.payload.create({ collection: 'waiting-list', data, depth: 0, req })
    await saveSeats(req, seats, {
      ...seats,
      queue: [...seats.queue, { id: party.id, seats: groupSize, mode }],
    })
    await announce(
      req,
      party,
      departureId,
      advertisingConsent && (await noteConsent(req, email, 'Waiting list')),
    )
  })
