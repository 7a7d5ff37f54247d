import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { audit } from '@/features/audit/record'
import type { Invitation } from '@/features/bookings/hold-seats'
import { describeDeparture } from '@/features/departures/queries'
import { button, facts, note, paragraph, siteLink } from '@/features/mail/letter'
import { queueMail } from '@/features/mail/queue-mail'
import { inMode } from '@/features/mail/trial-letter'
import { holdTimes } from '@/features/seats/hold-times'
import { liveClaim, partiesToOffer, seatsUnclaimed, withClaim } from '@/features/seats/rules'
import {
  changeSeats,
  forDepartures,
  loadSeats,
  removeFromSeats,
  seatMaps,
  viewNow,
} from '@/features/seats/seat-maps'
import { inMs, now } from '@/lib/clock'
import { Refusal } from '@/lib/errors'
import { findOrRefuse } from '@/lib/find-or-refuse'
import { modelOf } from '@/lib/model'
import { idOf } from '@/lib/relation'
import { seal, unseal } from '@/lib/seal'
import { formatInstant } from '@/lib/time-zone'
import { count } from '@/lib/words'
import type { WaitingParty } from '@/payload-types'
import { countsHere } from '@/providers/payments/trade-mode'

const change = (req: PayloadRequest, id: string, data: Partial<WaitingParty>) =>
  req.payload.update({ collection: 'waiting-list', id, data, depth: 0, req })

async function withParty<T>(
  req: PayloadRequest,
  id: unknown,
  work: (party: WaitingParty, departureId: string) => Promise<T>,
) {
  const departureId = idOf((await findOrRefuse(req, 'waiting-list', id)).departure)
  return forDepartures(req, [departureId], async () =>
    work(await findOrRefuse(req, 'waiting-list', id), departureId),
  )
}

async function offerSeats(
  req: PayloadRequest,
  { id, email, groupSize, mode }: WaitingParty,
  departureId: string,
) {
  const trip = await describeDeparture(req, departureId)
  const until = inMs(holdTimes.offer.ms)
  await changeSeats(req, departureId, (seats) =>
    withClaim(seats, { id, kind: 'offered', seats: groupSize, until, mode }),
  )
  await change(req, id, { status: 'offered', offerUntil: until.toISOString() })
  await queueMail(
    req,
    { to: email, kind: 'waiting-list-offer', cause: id },
    inMode(mode, {
      subject: `Seats have come free: ${trip.title}`,
      heading: 'Seats have come free',
      body: [
        paragraph(
          `We are holding ${count(groupSize, 'seat')} for you until ${formatInstant(until, trip.timeZone)}.`,
        ),
        facts([
          ['Tour', trip.title],
          ['Dates', trip.dates],
        ]),
        button(
          'Book or decline',
          siteLink(`/waiting-list/offer?token=${seal(req.payload, 'offer', id)}`),
        ),
        note('If you cannot come, declining passes the seats on sooner.'),
      ],
    }),
  )
}

/** Sends the offers that free seats already belong to, and notes those that ran out. */
export async function advanceWaitingLists(payload: Payload) {
  await modelOf(payload, 'waiting-list').updateMany(
    { status: 'offered', offerUntil: { $lte: now() } },
    { status: 'lapsed' },
  )
  for (const map of await seatMaps(payload)
    .find({ 'queue.0': { $exists: true }, salesEnd: { $gt: now() } })
    .toArray()) {
    if (!partiesToOffer(map, viewNow()).length) continue
    const req = await createLocalReq({}, payload)
    await forDepartures(req, [map._id], async () => {
      for (const { id } of partiesToOffer(await loadSeats(req, map._id), viewNow())) {
        await offerSeats(req, await findOrRefuse(req, 'waiting-list', id), map._id)
      }
    })
  }
}

/** Staff choose who is next, as they must while a departure is marked as fully booked. */
export const offerByHand = (req: PayloadRequest, id: unknown) =>
  withParty(req, id, async (party, departureId) => {
    if (party.status !== 'waiting' || !countsHere(party.mode))
      throw new Refusal(409, 'This party is not waiting.')
    const free = seatsUnclaimed(await loadSeats(req, departureId), viewNow())
    if (free < party.groupSize)
      throw new Refusal(
        409,
        `This party needs ${count(party.groupSize, 'seat')}, and ${free} are free.`,
      )
    await offerSeats(req, party, departureId)
    await audit(req, {
      action: 'offer',
      summary: `${count(party.groupSize, 'seat')} to a waiting party`,
      record: party.id,
      person: party.email,
    })
  })

export const leaveSeatMap = (req: PayloadRequest, party: WaitingParty) =>
  removeFromSeats(req, idOf(party.departure), party.id)

export const isOnOffer = ({ status, offerUntil }: WaitingParty) =>
  status === 'offered' && new Date(offerUntil ?? 0) > now()

export async function partyOfLink(req: PayloadRequest, token: unknown) {
  const id = unseal<string>(req.payload, 'offer', token)
  return (
    (id &&
      (await req.payload.findByID({
        collection: 'waiting-list',
        id,
        depth: 0,
        disableErrors: true,
        req,
      }))) ||
    undefined
  )
}

export const declineOffer = (req: PayloadRequest, id: string) =>
  withParty(req, id, async (party) => {
    if (!isOnOffer(party)) return
    await leaveSeatMap(req, party)
    await change(req, id, { status: 'declined' })
  })

/** Lets a checkout take over an offer's seats, once. Each use of the link leads to the same booking. */
export async function invitationOf(
  req: PayloadRequest,
  token: string,
  departureId: string,
): Promise<Invitation> {
  const party = await partyOfLink(req, token)
  if (!party || party.departure !== departureId)
    throw new Refusal(409, 'This offer is no longer open.')
  return {
    key: `offer ${party.id}`,
    take: async () => {
      const until = liveClaim(await loadSeats(req, departureId), party.id, viewNow())?.until
      if (!until) return undefined
      await change(req, party.id, { status: 'accepted' })
      return { claimId: party.id, until }
    },
  }
}
