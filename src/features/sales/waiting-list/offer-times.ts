import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { localDay } from '@/features/catalog/departures/rules'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { withClaim } from '@/features/catalog/seats/rules'
import { changeSeats } from '@/features/catalog/seats/seat-maps'
import { audit } from '@/features/platform/audit/record'
import { deliveriesOf } from '@/features/platform/mail/queries'
import { isMailSetUp } from '@/features/platform/mail/queue-mail'
import { MINUTE_MS, msAgo, now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { modelOf } from '@/lib/db/model'
import type { WaitingParty } from '@/payload-types'
import { changeParty, withParty } from './parties'

export const isUnseen = ({ status, offerUnseen }: WaitingParty) =>
  status === 'offered' && Boolean(offerUnseen)

export function requireUnseen(party: WaitingParty) {
  if (!isUnseen(party)) throw new Refusal(409, 'This offer’s time is already running, or over.')
}

/** The offer's mails to the current address. One sent before staff corrected it does not count. */
export const offerMailsTo = ({ payload }: PayloadRequest, { id, email }: WaitingParty) =>
  deliveriesOf(payload, { kind: 'waiting-list-offer', cause: id, to: email })

/**
 * An offer made before this time should have been mailed. A newer one may still be in the queue.
 */
export const mailIsLateBefore = () => msAgo(isMailSetUp() ? MINUTE_MS : 0)

/** Starts the offer's countdown. Until then, its seats are held with no end time. */
export async function startOfferTime(req: PayloadRequest, party: WaitingParty, from: Date) {
  const { id, departure, groupSize, mode } = party
  const until = new Date(from.getTime() + holdTimes.offer.ms)
  await changeSeats(req, idOf(departure), (seats) =>
    withClaim(seats, { id, kind: 'offered', seats: groupSize, until, mode }),
  )
  return changeParty(req, id, { offerUntil: until.toISOString(), offerUnseen: false })
}

const wasAddedByVisitor = ({ payload }: PayloadRequest, { id }: WaitingParty) =>
  modelOf(payload, 'waiting-list').exists({ _id: id, visitor: { $ne: null } })

async function hasTourLeft(req: PayloadRequest, party: WaitingParty) {
  const departure = await findOrRefuse(req, 'departures', idOf(party.departure))
  const today = localDay(departure, now())
  return departure.startDate < today && localDay(departure, new Date(party.offeredAt ?? 0)) < today
}

/**
 * When the offer's countdown starts: when its mail was sent. An offer that must end without a sent
 * mail gets a start so early that it has already expired.
 */
async function startOf(req: PayloadRequest, party: WaitingParty) {
  const mails = await offerMailsTo(req, party)
  const sent = mails.find(({ status }) => status === 'sent')
  if (sent) return sent.sentAt
  const expiredStart = msAgo(holdTimes.offer.ms)
  // Otherwise a visitor could hold seats forever by rejecting our mail. A fault on our side never
  // marks a mail as failed.
  const wasRefused =
    mails.length > 0 &&
    mails.every(
      ({ status, nextAttemptAt }) =>
        status === 'failed' && nextAttemptAt && nextAttemptAt <= expiredStart,
    )
  if (wasRefused && (await wasAddedByVisitor(req, party))) return expiredStart
  return (await hasTourLeft(req, party)) ? expiredStart : undefined
}

/** An offer's countdown starts when the mail server accepts its mail. */
export async function startTimesOfMailedOffers(payload: Payload) {
  const { docs } = await payload.find({
    collection: 'waiting-list',
    where: { status: { equals: 'offered' }, offerUnseen: { equals: true } },
    depth: 0,
    pagination: false,
  })
  for (const unseen of docs) {
    const req = await createLocalReq({}, payload)
    const from = await startOf(req, unseen)
    if (!from) continue
    await withParty(req, unseen.id, async (party) => {
      if (isUnseen(party)) await startOfferTime(req, party, from)
    })
  }
}

/** Staff have told the party about the offer themselves, because its mail was not sent. */
export const markAsTold = (req: PayloadRequest, id: unknown) =>
  withParty(req, id, async (party) => {
    requireUnseen(party)
    await startOfferTime(req, party, now())
    await audit(req, {
      action: 'offer',
      summary: 'A waiting party was told of its offer by hand',
      record: party.id,
      person: party.email,
    })
  })
