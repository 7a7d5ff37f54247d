import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import {
  liveClaim,
  partiesToOffer,
  seatsUnclaimed,
  withClaim,
} from '@/features/catalog/seats/rules'
import {
  changeSeats,
  forDepartures,
  loadSeats,
  removeFromSeats,
  seatMaps,
  viewNow,
} from '@/features/catalog/seats/seat-maps'
import { audit } from '@/features/platform/audit/record'
import { siteLink } from '@/features/platform/mail/letter'
import { queueMail, requireMail } from '@/features/platform/mail/queue-mail'
import { countsHere } from '@/features/platform/trade-mode/rules'
import type { Invitation } from '@/features/sales/bookings/checkout-key'
import { inMs, now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { seal, unseal } from '@/lib/base/seal'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { WaitingParty } from '@/payload-types'
import {
  isUnseen,
  offerMailsTo,
  requireUnseen,
  startOfferTime,
  startTimesOfMailedOffers,
} from './offer-times'
import { changeParty, findParty, withParty } from './parties'
import { markLapsedOffers } from './store'

export const offerLink = (req: PayloadRequest, { id }: Pick<WaitingParty, 'id'>) =>
  siteLink(`/waiting-list/offer?token=${seal(req.payload, 'offer', id)}`)

async function mailOffer(req: PayloadRequest, party: WaitingParty) {
  const { id, email, groupSize, mode } = party
  const trip = await describeDeparture(req, idOf(party.departure))
  await queueMail(req, { to: email, cause: id }, 'seatsOffered', {
    mode,
    tour: trip.title,
    dates: trip.dates,
    seats: count(groupSize, 'seat'),
    offerTime: holdTimes.offer.words,
    link: offerLink(req, { id }),
  })
}

async function offerSeats(req: PayloadRequest, party: WaitingParty, departureId: string) {
  const { id, groupSize, mode } = party
  await changeSeats(req, departureId, (seats) =>
    withClaim(seats, { id, kind: 'offered', seats: groupSize, mode }),
  )
  await changeParty(req, id, {
    status: 'offered',
    offeredAt: now().toISOString(),
    offerUntil: inMs(holdTimes.offer.ms).toISOString(),
    offerUnseen: true,
  })
  await mailOffer(req, party)
}

/** Offers free seats to the parties that are next in line, and marks expired offers as lapsed. */
export async function advanceWaitingLists(payload: Payload) {
  await startTimesOfMailedOffers(payload)
  await markLapsedOffers(payload)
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

/** For an offer whose mail did not go, as when staff have corrected the address. */
export const mailOfferAgain = (req: PayloadRequest, id: unknown) =>
  withParty(req, id, async (party) => {
    requireUnseen(party)
    requireMail()
    // Rewrites the seat map unchanged, so that two server instances conflict instead of both
    // mailing the offer.
    await changeSeats(req, idOf(party.departure), (seats) => seats)
    const mails = await offerMailsTo(req, party)
    const isOnItsWay = mails.some(({ status }) => status === 'queued' || status === 'sent')
    if (isOnItsWay) throw new Refusal(409, 'A mail to this address is already on its way.')
    await mailOffer(req, party)
  })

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

/** When the offer ends. If its countdown has not started, the earliest that it could end. */
export const offerEnd = (party: WaitingParty) =>
  isUnseen(party) ? inMs(holdTimes.offer.ms) : new Date(party.offerUntil ?? 0)

export const isOnOffer = (party: WaitingParty) =>
  party.status === 'offered' && offerEnd(party) > now()

export const partyOfLink = (req: PayloadRequest, token: unknown) =>
  findParty(req, unseal<string>(req.payload, 'offer', token))

export const invitationKey = ({ id }: Pick<WaitingParty, 'id'>) => `offer ${id}`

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
    key: invitationKey(party),
    take: async () => {
      const current = await findOrRefuse(req, 'waiting-list', party.id)
      if (isUnseen(current)) await startOfferTime(req, current, now())
      const until = liveClaim(await loadSeats(req, departureId), party.id, viewNow())?.until
      if (!until) return undefined
      await changeParty(req, party.id, { status: 'accepted' })
      return { claimId: party.id, until }
    },
  }
}
